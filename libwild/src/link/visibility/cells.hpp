// A cell is some boxes of the walkable space that share one set of visible faces.
#pragma once

#include "link/level/walkable.hpp"
#include "link/visibility/cube_map.hpp"

namespace wild::visibility {

struct Cell {
    std::vector<GridIndex> boxes;
    FaceSet visible;
};

/// From how many points sample_cells looks.
std::size_t count_samples(const WalkableSpace& space);

/// A cell for each box, with all that is seen from the box's middle and its corners.
std::vector<Cell> sample_cells(const Level& level, const WalkableSpace& space);

/// Joins cells that touch, those that see most nearly the same first, until `count` are left or none touch.
void merge_cells(std::vector<Cell>& cells, std::size_t count);

bool shows_any_of(const FaceSet& visible, const LevelSector& sector);

/// The solid angle that a face roughly spans. What is steeply above or below the eye counts less, since a camera mostly
/// looks level.
double screen_share(const LevelFace& face, const Vec& eye);

/// For each face, the sum of its shares from the cells that see it.
std::vector<double> screen_shares(std::span<const Cell> cells, const Grid& grid, const Level& level);

} // namespace wild::visibility
