# Culling, projection, clipping, light and order.
wild_runtime_folder(render
  UNCHECKED
  USES core
  SOURCES
    clip.cpp
    cull.cpp
    facing.cpp
    lights.cpp
    memo.cpp
    moving.cpp
    pictures.cpp
    scene_view.cpp
    sector_view.cpp
    stages.cpp
    windows.cpp
  HOST_SOURCES font.cpp twins.cpp
  OFFSETS offsets.cpp
  AMIGA_SOURCES faces.s project.s
  HOT clip.cpp cull.cpp facing.cpp scene_view.cpp sector_view.cpp windows.cpp)
