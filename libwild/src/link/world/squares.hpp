// A world that has a `piece-size` is laid out on a grid of squares along X and Z. Each square may have one arena out
// of doors, and others as numbered interiors. These are the steps of `lay_out_arenas` that work across squares.
#pragma once

#include "geometry/frame.hpp"
#include "graph/object_report.hpp"

#include <glm/vec2.hpp>

namespace wild {

/// An arena that has a place on the grid.
struct Square {
    ObjectIndex arena{};
    glm::ivec2 place{};        ///< X and Z, in squares from the origin.
    std::uint8_t interior = 0; ///< 0 is out of doors.
    std::optional<ObjectIndex> terrain{};
};

struct WorldGrid {
    ObjectIndex world{};
    std::int32_t square_size = 0; ///< The side of a square in units, or 0 if the world has no grid.
    std::int32_t hex_cells = 0;   ///< Along the side of a square, or 0 if the world has no hex space.
    std::vector<Square> squares{};
};

/// Gives each terrain its REACHES, which control its level of detail. Reports terrains that do not fit together.
void bake_terrains(Graph& graph, const WorldGrid& grid, ObjectReport& report);

/// Gives each square's arena its BLOCKED, unless all its hex cells are free. The arenas must have their STATICS
/// already. `frames` are the scene's `world_frames`.
void block_hex_cells(Graph& graph, const WorldGrid& grid, std::span<const Frame> frames);

} // namespace wild
