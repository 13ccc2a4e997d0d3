# The game cycle, ranged AI and directors.
wild_runtime_folder(rules_layer
  USES script_layer
  SOURCES
    directors.cpp
    game_cycle.cpp
    ranged_ai.cpp
    rules.cpp)
