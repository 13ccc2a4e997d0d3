// Lays cells out as an arena's VISIBILITY.
#pragma once

#include "link/visibility/cells.hpp"

namespace wild::visibility {

/// Returns nothing if that would take more than `most_bytes`, which must be less than 128 KiB. There must be a cell.
std::optional<Bytes> encode(std::span<const Cell> cells, const Grid& grid, const Level& level, std::size_t most_bytes);

} // namespace wild::visibility
