# Meshes, and what is done to one: merging, cutting and ordering.
wild_library_folder(geometry
  USES graph
  SOURCES
    arrays.cpp
    bake/arrange.cpp
    bake/bake.cpp
    bake/branches.cpp
    bake/cutter.cpp
    bake/sides.cpp
    bake/tidy.cpp
    frame.cpp
    merge.cpp
    polygon.cpp
    store.cpp)

# These flags let the compiler vectorise the side tests. A file with flags of its own cannot share the precompiled header.
set_source_files_properties(bake/sides.cpp PROPERTIES COMPILE_OPTIONS "-fopenmp-simd;-fno-math-errno"
                                                      SKIP_PRECOMPILE_HEADERS ON)
