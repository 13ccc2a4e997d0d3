# The front end: XML, WABL and models into a checked scene. Each subfolder uses only those before it.
#
#   parse/    Text into a syntax tree, whose fields are still text.
#   model/    An imported model into the same kind of syntax tree.
#   tree/     Syntax trees into one tree of objects, with links followed and instances copied.
#   resolve/  That tree into a graph: fields become attributes and friends. Start reading at resolve/resolve.cpp.
wild_library_folder(front
  USES import script
  SOURCES
    bake_scene.cpp
    model/actions.cpp
    model/exposure.cpp
    model/keyframes.cpp
    model/model_document.cpp
    model/node_writer.cpp
    model/nodes.cpp
    model/properties.cpp
    model/rigid.cpp
    parse/document.cpp
    parse/encoding.cpp
    parse/spelling.cpp
    parse/wabl.cpp
    parse/wabl_scanner.cpp
    parse/xml.cpp
    resolve/assets.cpp
    resolve/file_objects.cpp
    resolve/inline_mesh.cpp
    resolve/light.cpp
    resolve/mesh_names.cpp
    resolve/move.cpp
    resolve/palette.cpp
    resolve/placement.cpp
    resolve/resolve.cpp
    resolve/script_initializers.cpp
    resolve/sector_meshes.cpp
    resolve/stored_fields.cpp
    resolve/terrain.cpp
    resolve/texture.cpp
    tree/build_tree.cpp
    tree/declarations.cpp
    tree/field_set.cpp
    tree/inputs.cpp
    tree/instances.cpp
    tree/load_sources.cpp
    tree/model_loader.cpp
    tree/name_lookup.cpp
    tree/node_types.cpp
    tree/object_tree.cpp
    tree/scene_object.cpp)
