// Faces that share a plane, and the convex hull of their corners.
#pragma once

#include "geometry/plane.hpp"

namespace wild {

struct CoplanarFaces {
    Plane3d plane; ///< That of the largest face.
    std::vector<std::size_t> faces;
};

/// Sorts faces into groups that point the same way and lie within a unit of one plane. Those with no area are left out.
std::vector<CoplanarFaces> group_by_plane(std::span<const Face> faces, std::span<const Vec> positions);

/// Removes each corner that is within a unit of the line between its neighbours, as long as three are left.
void drop_straight_corners(Corners& corners, std::span<const Vec> positions);

/// The convex polygon around some corners that lie in a plane, wound so that its front is that of `normal`. It has no
/// straight corner.
Corners convex_hull(std::vector<Corner> corners, std::span<const Vec> positions, const Vec& normal);

} // namespace wild
