# The schema, the object graph, chunks, images and XPK.
wild_library_folder(graph
  USES base
  PUBLIC_HEADERS chunk.hpp compiled.hpp graph.hpp image.hpp schema.hpp xpk.hpp
  SOURCES
    chunk.cpp
    compact.cpp
    files.cpp
    graph.cpp
    ids.cpp
    read.cpp
    schema.cpp
    source_names.cpp
    wanted.cpp
    write.cpp
    xpk/container.cpp
    xpk/fast.cpp
    xpk/matches.cpp
    xpk/nuke.cpp
    xpk/unpack.cpp)
