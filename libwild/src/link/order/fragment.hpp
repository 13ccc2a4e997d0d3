// Fragments, which are the things that an arena's draw order arranges, and how a plane divides them.
// sector_tree.hpp explains the method as a whole.
#pragma once

#include "geometry/bake/cutter.hpp"

namespace wild::static_order {

/// A point this near to a plane counts as behind it. Corners are rounded to whole units, so some lie just in front of
/// their own face's plane, and the face must still stay with the solid behind it.
inline constexpr double plane_tolerance = 1.5;

/// Some of the faces of one sector, which are drawn together. A sector starts as a single fragment, number 0, and
/// gains another each time that it is split. All positions are in the arena's frame.
struct Fragment {
    std::size_t sector = 0;          ///< An index into the sectors that are being ordered.
    std::size_t number = 0;          ///< Among the fragments of that sector. The file stores it for each face in PARTS.
    bool may_cut = false;            ///< Whether a face may be cut in two, rather than go whole to one side of a plane.
    std::vector<Polygon> polygons{}; ///< Empty until the box alone is not enough to order the fragment.
    std::vector<bool> two_sided{};   ///< For each polygon.
    Box box{};
};

/// Some fragments, as indices into an array of them.
using Group = std::vector<std::size_t>;

/// How to divide faces between the two sides of a plane. A face that crosses the plane is cut in two only if its
/// fragment may be cut and both halves would be larger than `least_area`. Any other face goes whole to the side that
/// its centre is on.
struct SplitPlane {
    Plane3d plane{};
    double least_area = 0;
};

/// A node of a BSP tree, over a list of fragments in draw order. It names two runs that follow each other in the
/// list, and that swap places when the eye is behind the plane.
struct BspNode {
    std::size_t first = 0;       ///< Where the run behind the plane starts.
    std::size_t back_count = 0;  ///< The length of that run.
    std::size_t front_count = 0; ///< The length of the run in front of the plane.
    Plane3d plane{};
};

/// Whether a point is in front of a plane by more than `plane_tolerance`.
inline bool is_in_front(const Plane3d& plane, const Vec& point) {
    return plane.signed_distance(point) > plane_tolerance;
}

/// The area of the smaller half that cutting a polygon would leave. It is 0 if the plane misses or only grazes it.
double overhang(const Polygon& polygon, const Plane3d& plane);

/// The area of all the fragments' polygons.
double total_area(std::span<const Fragment> fragments);

/// The six planes of a box, moved to whole units, with their normals along +X, +Y and +Z.
std::array<Plane3d, 6> bounding_planes(const Box& box);

/// What lies on each side of a plane. Either may have no polygons.
struct FragmentHalves {
    Fragment back;
    Fragment front;
};

/// Divides the polygons of a fragment. Both halves keep its number.
FragmentHalves divide(const Fragment& fragment, const SplitPlane& split);

} // namespace wild::static_order
