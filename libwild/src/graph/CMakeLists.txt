# The schema, the object graph, chunks, images and XPK.
wild_library_folder(graph
  USES base
  PUBLIC_HEADERS chunk.hpp compiled.hpp graph.hpp image.hpp schema.hpp xpk.hpp xpk_filters.hpp
  SOURCES
    banks.cpp
    chunk.cpp
    compact.cpp
    files.cpp
    graph.cpp
    graph_copier.cpp
    hash.cpp
    ids.cpp
    join_pieces.cpp
    mesh_record.cpp
    object_stream.cpp
    read.cpp
    schema.cpp
    schema_chunk.cpp
    source_names.cpp
    unresolved_friend.cpp
    write.cpp
    xpk/container.cpp
    xpk/fast.cpp
    xpk/filters.cpp
    xpk/matches.cpp
    xpk/nuke.cpp
    xpk/nuke_parse.cpp
    xpk/unpack.cpp)
