# All the layers at once, and how the viewer and the host's tools run a scene with them.
wild_runtime_folder(game_layer
  USES collision_layer hex_layer rules_layer
  SOURCES game.cpp viewing.cpp
  HOST_SOURCES inspection.cpp)
