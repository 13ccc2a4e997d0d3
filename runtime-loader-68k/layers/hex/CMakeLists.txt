# Hex space.
wild_runtime_folder(hex_layer
  UNCHECKED
  USES streaming_layer
  SOURCES hexes.cpp
  HOT hexes.cpp)
