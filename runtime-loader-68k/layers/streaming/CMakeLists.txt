# Pieces that load and unload, swap records and saves. The other layers build on this one.
wild_runtime_folder(streaming_layer
  USES render
  SOURCES
    handles.cpp
    loading.cpp
    memory_store.cpp
    messages.cpp
    node_state.cpp
    record.cpp
    record_events.cpp
    record_nodes.cpp
    save.cpp
    serializer.cpp
    space.cpp
    stream.cpp
    visibility.cpp
    world.cpp
  HOT handles.cpp space.cpp)
