# The interpreter of scripts.
wild_runtime_folder(script_layer
  UNCHECKED
  USES streaming_layer
  SOURCES script.cpp
  HOT script.cpp)
