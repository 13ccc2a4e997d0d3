# Pieces, headers, hunks and floppies.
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
    split.cpp
    strip.cpp)
