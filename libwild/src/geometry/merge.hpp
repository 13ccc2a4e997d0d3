// Undoes triangulation. The Amiga fills a convex polygon of any shape at once, so fewer and larger faces draw faster.
#pragma once

#include "geometry/polygon.hpp"

namespace wild {

/// Joins convex faces that share an edge, a plane and a material into larger convex faces. A joined face takes the
/// place in the list of the earliest face that went into it.
std::vector<Face> merge_faces(std::vector<Face> faces, std::span<const Vec> positions);

/// Removes the corners that only lie along a straight edge, such as merging leaves behind, and then any face that has
/// fewer than three corners. A point that one face needs stays in all faces.
void remove_collinear_corners(std::vector<Face>& faces, std::span<const Vec> positions);

} // namespace wild
