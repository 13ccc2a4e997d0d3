# Culling, projection, clipping, light and order.
wild_runtime_folder(render
  USES core
  SOURCES
    body.cpp
    cache.cpp
    clipper.cpp
    detail.cpp
    draw_list.cpp
    face_boxes.cpp
    fog.cpp
    groups.cpp
    lights.cpp
    merge.cpp
    overlap.cpp
    patches.cpp
    pictures.cpp
    renderer.cpp
    scene_view.cpp
    sector.cpp
    shape.cpp
    text.cpp
    view.cpp
    visibility.cpp
    windows.cpp
  HOST_SOURCES font.cpp palette.cpp statistics.cpp twins.cpp
  OFFSETS offsets.cpp
  AMIGA_SOURCES clip.s faces.s project.s
  HOT body.cpp clipper.cpp draw_list.cpp face_boxes.cpp lights.cpp merge.cpp overlap.cpp scene_view.cpp
      sector.cpp text.cpp view.cpp visibility.cpp)

# wildengine.o leaves these out.
if(WILD_AMIGA)
  wild_amiga_library(render_extras SOURCES font.cpp palette.cpp)
endif()
