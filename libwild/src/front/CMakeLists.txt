# XML and WABL into a checked scene.
wild_library_folder(front
  USES import script
  SOURCES
    bake_scene.cpp
    model/nodes.cpp
    model/rigid.cpp
    parse/wabl.cpp
    parse/xml.cpp
    resolve/assets.cpp
    resolve/colors.cpp
    resolve/declarations.cpp
    resolve/inputs.cpp
    resolve/models.cpp
    resolve/motion.cpp
    resolve/outline.cpp
    resolve/placement.cpp
    resolve/record.cpp
    resolve/references.cpp
    resolve/resolve.cpp
    resolve/sectors.cpp
    resolve/terrain.cpp
    resolve/typed_mesh.cpp
    resolve/with.cpp)
