# Casts, slides, floors and triggers.
wild_runtime_folder(collision_layer
  UNCHECKED
  USES streaming_layer
  SOURCES collision.cpp)
