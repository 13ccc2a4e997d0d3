# Pieces that load and unload, swap records and saves.
wild_runtime_folder(streaming_layer
  UNCHECKED
  USES render
  SOURCES
    game.cpp
    handles.cpp
    pieces.cpp
    record.cpp
    save.cpp
    store.cpp
    world.cpp
  HOT handles.cpp)
