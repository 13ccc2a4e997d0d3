// Divides a level's walkable space into a few cells, whose borders follow its walls.
#pragma once

#include "link/visibility/cells.hpp"

namespace wild {

/// A grid whose layers are each three of another's. An eye stays in one as it jumps or crouches, and they take fewer
/// bytes.
Grid with_thick_layers(const Grid& grid);

struct Region {
    visibility::Cell cell;        ///< Its boxes are those of the grid with thick layers.
    std::vector<Vec> open_places; ///< The middles of its boxes that are in the open.
};

/// Every box of the space that is connected to an open one is in one of at most `count` regions.
std::vector<Region> divide_into_regions(const Level& level, const WalkableSpace& space, const std::set<GridIndex>& open,
                                        std::size_t count);

} // namespace wild
