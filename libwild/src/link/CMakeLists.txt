# What needs the whole scene: parts, the order between sectors, the palette and the layout of pieces.
wild_library_folder(link
  USES picture script
  SOURCES
    colors.cpp
    hexes.cpp
    link.cpp
    needs.cpp
    order/pieces.cpp
    order/sightings.cpp
    order/solids.cpp
    parts.cpp
    pieces.cpp
    statics.cpp
    stretching.cpp
    terrain.cpp
    ties.cpp
    view.cpp
    wanted.cpp)
