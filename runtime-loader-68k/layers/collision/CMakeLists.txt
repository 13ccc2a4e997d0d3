# Casts, slides, floors and triggers.
wild_runtime_folder(collision_layer
  USES script_layer terrain_layer
  SOURCES
    box_search.cpp
    cast.cpp
    natives.cpp
    query.cpp
    slide.cpp
    solid.cpp
    triggers.cpp
    vectors.cpp
  HOT box_search.cpp)
