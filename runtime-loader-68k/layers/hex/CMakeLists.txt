# Hex space: a grid of hexagonal cells across the world, and shortest paths on it.
wild_runtime_folder(hex_layer
  USES script_layer terrain_layer
  SOURCES
    grid.cpp
    hex_space.cpp
    occupancy.cpp
    paths.cpp
  HOT grid.cpp occupancy.cpp paths.cpp)
