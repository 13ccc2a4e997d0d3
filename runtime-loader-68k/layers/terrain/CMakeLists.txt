# Height maps.
wild_runtime_folder(terrain_layer
  UNCHECKED
  USES streaming_layer
  SOURCES terrain.cpp
  HOT terrain.cpp)
