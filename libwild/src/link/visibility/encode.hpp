// Lays cells out as an arena's VISIBILITY.
#pragma once

#include "link/visibility/cells.hpp"

namespace wild::visibility {

/// Returns nothing if that would take more than `most_bytes`, which must be less than 128 KiB. There must be a cell.
/// If the arena has a stand-in, which must be its last child, that takes the place of the sectors, with a level for
/// each cell.
std::optional<Bytes> encode(std::span<const Cell> cells, const Grid& grid, const Level& level, std::size_t most_bytes,
                            std::optional<std::uint16_t> stand_in = std::nullopt);

} // namespace wild::visibility
