// The part of a level's walkable space where a player can really stand: not in a wall, and not inside a solid.
#pragma once

#include "link/level/walkable.hpp"

namespace wild {

/// The boxes that are in the open, and that no face passes through. So no wall runs between two of them that are
/// neighbours. The level must have its full meshes alone.
std::set<GridIndex> find_open_boxes(const Level& level, const WalkableSpace& space);

/// A walkable space in boxes that are small enough to tell the two sides of a wall apart, unless the level is huge.
WalkableSpace fine_walkable_space(const Level& level, const Walker& walker);

/// Up to `count` of the points, each as far as can be from those before it.
std::vector<Vec> spread_out(std::span<const Vec> points, std::size_t count);

} // namespace wild
