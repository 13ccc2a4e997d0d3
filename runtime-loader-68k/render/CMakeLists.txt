# Culling, projection, clipping, light and order.
wild_runtime_folder(render
  USES core
  SOURCES
    clip.cpp
    cull.cpp
    facing.cpp
    groups.cpp
    lights.cpp
    memo.cpp
    moving.cpp
    pictures.cpp
    reciprocals.cpp
    renderer.cpp
    scene_view.cpp
    sector_view.cpp
    shape.cpp
    windows.cpp
  HOST_SOURCES font.cpp palette.cpp statistics.cpp twins.cpp
  OFFSETS offsets.cpp
  AMIGA_SOURCES faces.s project.s
  HOT clip.cpp cull.cpp facing.cpp scene_view.cpp sector_view.cpp)

# wildengine.o leaves these out.
if(WILD_AMIGA)
  wild_amiga_library(render_extras SOURCES font.cpp palette.cpp)
endif()
