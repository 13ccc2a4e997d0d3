# The files that a game ships or is built with: pieces, maps, headers, depfiles, hunks and floppies.
wild_library_folder(ship
  USES geometry
  PUBLIC_HEADERS hunk.hpp ship.hpp
  SOURCES
    depfile.cpp
    floppy.cpp
    header.cpp
    hunk.cpp
    map.cpp
    object.cpp
    ofs_disk.cpp
    piece_names.cpp
    split.cpp
    strip.cpp)
