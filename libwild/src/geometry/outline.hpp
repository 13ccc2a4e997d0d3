// Finds the outline of several faces that adjoin each other.
#pragma once

#include "geometry/mesh.hpp"

#include <span>

namespace wild {

/// The corners of the one polygon that covers the faces with the indices `chosen`. The result is empty if their
/// boundary is not a single simple loop: for example, if they enclose a hole or touch only at a point.
Corners union_outline(std::span<const Face> faces, std::span<const std::uint32_t> chosen);

} // namespace wild
