// Finds the faces that can be seen from one point, in any direction.
#pragma once

#include "link/level/level.hpp"

#include <boost/dynamic_bitset.hpp>

namespace wild::visibility {

/// A bit for each face of a level.
using FaceSet = boost::dynamic_bitset<>;

/// What is this near to the eye hides nothing, since a window's near plane may cut it away.
inline constexpr int clearance = 32;

/// Each sector is taken at the level of detail that the engine draws for this eye. The result errs on the side of too
/// many faces.
FaceSet faces_seen_from(const Level& level, const Vec& eye);

} // namespace wild::visibility
