# Height maps.
wild_runtime_folder(terrain_layer
  USES streaming_layer
  SOURCES
    mesher.cpp
    terrain.cpp
    tiles.cpp
  HOT mesher.cpp terrain.cpp tiles.cpp)
