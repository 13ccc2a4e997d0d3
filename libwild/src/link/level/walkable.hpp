// Finds where a camera can walk: the boxes of a grid that lie at eye height above a level's floors.
#pragma once

#include "link/level/level.hpp"

#include <set>

namespace wild {

/// A box or a corner of a grid, by its numbers along X, Y and Z.
using GridIndex = std::array<int, 3>;

/// The six boxes that share a side with one.
std::array<GridIndex, 6> neighbours_of(const GridIndex& box);

struct Grid {
    Vec origin;
    Vec step; ///< Whole numbers, and the same along X and Z.

    Vec corner(const GridIndex& index) const { return origin + step * Vec(index[0], index[1], index[2]); }
    Vec middle(const GridIndex& box) const { return corner(box) + step / 2.0; }
    GridIndex box_around(const Vec& position) const;
};

struct Walker {
    double eye_height = 0;
    std::optional<Vec> start; ///< Where the eye is known to be. Without it, any floor may be walked on.
};

struct WalkableSpace {
    Grid grid;
    std::set<GridIndex> boxes;
};

/// How far a point is above the nearest floor, if there is one below it.
std::optional<double> height_above_floor(const Level& level, const Vec& position);

double floor_area(const Level& level);

/// The boxes are `side` units wide. Walls are ignored, since they may be doors.
WalkableSpace find_walkable_space(const Level& level, const Walker& walker, int side);

} // namespace wild
