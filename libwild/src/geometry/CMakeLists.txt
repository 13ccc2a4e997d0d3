# Meshes, and what is done to one: merging, simplifying, cutting and ordering. bake/bake.cpp and simplify/simplify.hpp
# show how the steps fit together.
wild_library_folder(geometry
  USES graph
  SOURCES
    air.cpp
    arrays.cpp
    arrays_read.cpp
    arrays_write.cpp
    bake/arrange.cpp
    bake/bake.cpp
    bake/branches.cpp
    bake/convex.cpp
    bake/cutter.cpp
    bake/cycles.cpp
    bake/halve.cpp
    bake/renumber.cpp
    bake/sides.cpp
    bake/splitter.cpp
    collinear.cpp
    details.cpp
    frame.cpp
    hull.cpp
    junctions.cpp
    merge.cpp
    outline.cpp
    polygon.cpp
    simplify/bevels.cpp
    simplify/collapse.cpp
    simplify/interior.cpp
    simplify/layers.cpp
    simplify/nudge.cpp
    simplify/probe.cpp
    simplify/probe_view.cpp
    simplify/prune.cpp
    simplify/scenery.cpp
    simplify/simplify.cpp
    simplify/snap.cpp
    store.cpp
    triangulate.cpp)

# These flags let the compiler vectorise the side tests. A file with flags of its own cannot share the precompiled header.
set_source_files_properties(bake/sides.cpp PROPERTIES COMPILE_OPTIONS "-fopenmp-simd;-fno-math-errno"
                                                      SKIP_PRECOMPILE_HEADERS ON)
