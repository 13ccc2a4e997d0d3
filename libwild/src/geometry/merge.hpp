// Undoes triangulation.
#pragma once

#include "geometry/polygon.hpp"

namespace wild {

/// Joins convex faces that share an edge, a plane and a look into larger convex faces, which keep their order.
std::vector<Face> merge_faces(std::vector<Face> faces, std::span<const Vec> positions);

/// Removes the points that only lie along a straight edge.
void straighten(std::vector<Face>& faces, std::span<const Vec> positions);

} // namespace wild
