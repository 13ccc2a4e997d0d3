// Sorts faces as far as one fixed order can be right, and finds the groups of faces for which it cannot.
#pragma once

#include "geometry/bake/sides.hpp"

namespace wild {

/// The indices of some faces, in ascending order.
using FaceGroup = std::vector<std::size_t>;

/// Divides faces into groups and lists those in draw order, so that no face can hide a face of a later group. A group
/// is either a single face, or several that can hide each other in a cycle. Where the order is free, it stays close to
/// the order that the faces have.
std::vector<FaceGroup> group_by_occlusion(std::span<const MeasuredFace> faces, const SideTable& sides);

} // namespace wild
