// Simplifies a mesh by moving its points onto the few axis-aligned planes that hold most of its area. A window that
// stood out from its wall then lies flat on it, and a bevelled edge becomes a plain one.
#pragma once

#include "geometry/mesh.hpp"

#include <set>

namespace wild::simplifier {

/// For each axis, the coordinates at which a mesh may touch its neighbours.
using Borders = std::array<std::set<int>, 3>;

/// The bottom of a mesh, and the sides of one that is a *tile*: seen from above, that fills its box out to the corners.
Borders borders_of(const Mesh& mesh);

struct SnapSettings {
    int tolerance = 0; ///< How far a point may move along each axis, to a plane that holds much of the area.
    /// How far it may move to any other plane. With less than `tolerance`, a window keeps its shape as it is flattened.
    int fine_tolerance = 0;
    /// Points on the borders never move. With this, the borders also draw others to themselves before any plane does.
    bool prefers_borders = false;
};

/// The result has the mesh's points, followed by those that were moved. Its faces are convex, and may overlap.
/// Points beyond the end of `seam_points` are on no seam.
Mesh snap(const Mesh& mesh, const SnapSettings& settings, const std::vector<bool>& seam_points);

} // namespace wild::simplifier
