# The interpreter of scripts.
wild_runtime_folder(script_layer
  USES streaming_layer
  SOURCES
    bytecode.cpp
    interpreter.cpp
    natives.cpp
    objects.cpp
  HOT bytecode.cpp interpreter.cpp natives.cpp objects.cpp)
