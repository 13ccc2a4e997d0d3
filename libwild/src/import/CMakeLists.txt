# Each model format into one plain model.
wild_library_folder(import
  USES picture
  SOURCES
    assimp.cpp
    assimp_animation.cpp
    assimp_mesh.cpp
    backs.cpp
    dxf.cpp
    gltf.cpp
    lwob.cpp
    model.cpp
    paint.cpp
    ply.cpp
    scale.cpp
    shape.cpp
    simplify.cpp
    wavefront.cpp)
