// The arenas of a world that is laid out in squares.
#pragma once

#include "link/link.hpp"

#include <glm/vec2.hpp>

namespace wild {

struct Square {
    ObjectIndex arena;
    glm::ivec2 place; ///< X and Z, in squares.
    std::optional<ObjectIndex> terrain;
};

/// Gives each terrain its REACHES. They nest across all of them, so the engine's mesh has no cracks.
void bake_terrains(Graph& graph, std::span<const Square> squares, std::int32_t size, ObjectReport& report);

/// Gives an arena its BLOCKED, unless nothing is.
void block_cells(Graph& graph, std::span<const Square> squares, std::span<const struct Frame> frames, std::int32_t size,
                 std::int32_t cells);

} // namespace wild
