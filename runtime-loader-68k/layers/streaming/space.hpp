// Distances and places in a world, which the layers share.
#pragma once

#include "core/node.hpp"

namespace wild::engine {

/// A vector's length, to within about half a percent.
Long length_of(const Longs& vector);

/// Divides by a positive number, and rounds down.
Long floor_divide(Long value, Long by);

/// Puts a node's origin at a place in the world's frame.
void place_in_world(WildNode& node, const Longs& place);

/// The number of the interior that a node is in, or 0 for the outdoors. A node in a piece with an address is in that
/// piece's interior, and any other in the loaded one whose box holds it.
Long interior_of(WildNode& node);

} // namespace wild::engine
