// Segment casts, for the rest of the collision layer.
#pragma once

#include "layers/collision/query.hpp"

namespace wild::engine::collision {

/// A cast of this length or more is a long one.
inline constexpr Long long_cast = 8 * longest_step;

/// Finds the first face that the segment from `from` to `to` enters, in the world's frame. Returns false, and leaves
/// `hit` as it is, if there is none.
bool cast(const Obstacles& obstacles, const Longs& from, const Longs& to, WildHit& hit);

} // namespace wild::engine::collision
