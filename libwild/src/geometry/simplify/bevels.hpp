// Squares off bevelled and rounded edges, which take many of a modern model's faces and little of its picture.
#pragma once

#include "geometry/mesh.hpp"

namespace wild::simplifier {

/// Joins the points across each bevel that is at most `width` wide, at the place where the axis-aligned faces beside it
/// would meet. Those faces stay in their planes. The bevels are left with no area, for `snap` to remove.
Mesh square_bevels(Mesh mesh, double width, const std::vector<bool>& seam_points);

} // namespace wild::simplifier
