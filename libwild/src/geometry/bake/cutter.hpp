// Cuts the faces of a mesh along planes, without leaving cracks.
//
// A cut adds a point to each edge that it crosses. That point is rounded to whole units, so it is slightly off the
// edge. A neighbouring face that kept the whole edge would meet it in a T-junction, and show a crack.
#pragma once

#include "geometry/plane.hpp"

#include <unordered_map>

namespace wild {

/// Cuts faces, and remembers the edges that it has split. After the last cut, call fix_t_junctions() on every face of
/// the mesh.
class Cutter {
public:
    /// New points are appended to this mesh. The faces need not be in its list while they are cut.
    explicit Cutter(Mesh& mesh) : mesh_(mesh) {}

    /// Cuts a convex face in two. The fragment behind the plane stays in `face`, and the one in front is returned.
    /// Corners within `tolerance` of the plane count as on it, and the face must reach further than that on both sides.
    Face cut(Face& face, const Plane3d& plane, double tolerance);

    /// Removes a face's T-junctions, by giving it the points that cuts of its neighbours have put on its edges.
    void fix_t_junctions(Face& face) const;

private:
    Vec position_of(const Corner& corner) const { return mesh_.points[corner.point].position; }

    /// A corner for a point on the edge from a to b, with interpolated texture coordinates.
    Corner corner_between(const Corner& a, const Corner& b, std::uint32_t point) const;

    /// Appends the corner a, and then those that cuts have put between a and b.
    void append_edge(Corners& corners, const Corner& a, const Corner& b) const;

    /// Splits an edge where it crosses the plane, and returns the corner there. If the crossing rounds to one of the
    /// edge's ends, that end is returned and nothing is split.
    Corner split_edge(const Corner& front, const Corner& back, const Plane3d& plane);

    Mesh& mesh_;
    /// The index of the point at which each edge was split. The key holds the indices of the edge's two ends.
    std::unordered_map<std::uint64_t, std::uint32_t> split_points_;
};

} // namespace wild
