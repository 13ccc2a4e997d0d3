# The game cycle, ranged AI and directors.
wild_runtime_folder(rules_layer
  UNCHECKED
  USES streaming_layer
  SOURCES rules.cpp)
