# What needs the whole scene. link.hpp lists the stages, and queries.hpp has what analyse/ borrows from them.
#   parts/  joins the files that `wildc -c` makes into one graph, before the stages run
#   level/  finds the arenas in which a camera walks, and where it can go
#   order/  bakes the draw order between an arena's static sectors
#   detail/  gives meshes their levels of detail
#   visibility/  bakes what can be seen from where a camera can walk
#   stand_in/  makes a mesh for each cell of a level, to reach a frame rate
#   world/  lays arenas out in squares, with their terrains and hex cells
#   color/  chooses palettes and shade ramps
wild_library_folder(link
  USES picture script
  SOURCES
    box_trees.cpp
    color/face_colors.cpp
    color/fog.cpp
    color/palettes.cpp
    color/shade_weights.cpp
    color/shades.cpp
    color/slot_order.cpp
    detail/find_levels.cpp
    detail/seams.cpp
    detail/store_levels.cpp
    lamps.cpp
    level/level.cpp
    level/open_space.cpp
    level/walkable.cpp
    level/walks.cpp
    lifetimes.cpp
    link.cpp
    meshes.cpp
    needs.cpp
    order/fragment.cpp
    order/gaps.cpp
    order/greedy_order.cpp
    order/misfits.cpp
    order/occlusions.cpp
    order/sector_tree.cpp
    order/split_mesh.cpp
    order/split_search.cpp
    order/statics.cpp
    parts/declarations.cpp
    parts/linker.cpp
    parts/resolve_friends.cpp
    parts/part_files.cpp
    sidedness.cpp
    stand_in/find_stand_ins.cpp
    stand_in/regions.cpp
    stand_in/store_stand_ins.cpp
    static_light.cpp
    stretching.cpp
    view.cpp
    visibility/bake.cpp
    visibility/cells.cpp
    visibility/cube_map.cpp
    visibility/encode.cpp
    world/arenas.cpp
    world/hexes.cpp
    world/terrain.cpp)
