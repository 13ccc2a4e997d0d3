// Divides fragments by a plane. Polygons are cut by the Sutherland-Hodgman algorithm.
#include "link/order/fragment.hpp"

namespace wild::static_order {
namespace {

enum class HalfSpace : std::uint8_t { Back, Front };

double polygon_area(const Polygon& polygon) {
    return glm::length(area_vector(polygon));
}

/// The half of a convex polygon that lies on one side of a plane.
Polygon clip(const Polygon& polygon, const Plane3d& plane, HalfSpace kept_side) {
    const bool keeps_front = kept_side == HalfSpace::Front;
    Polygon kept;
    Vec from = polygon.back();
    for (const Vec& to : polygon) {
        const double from_height = plane.signed_distance(from);
        const double to_height = plane.signed_distance(to);
        const bool crosses_plane = (from_height > 0) != (to_height > 0);
        if (crosses_plane)
            kept.push_back(glm::mix(from, to, from_height / (from_height - to_height)));
        if ((to_height > 0) == keeps_front)
            kept.push_back(to);
        from = to;
    }
    return kept;
}

void add_polygon(Fragment& fragment, const Polygon& polygon, bool two_sided) {
    fragment.polygons.push_back(polygon);
    fragment.two_sided.push_back(two_sided);
    for (const Vec& point : polygon)
        fragment.box.add(point);
}

} // namespace

double overhang(const Polygon& polygon, const Plane3d& plane) {
    bool reaches_back = false;
    bool reaches_front = false;
    for (const Vec& point : polygon) {
        const double height = plane.signed_distance(point);
        if (height < -plane_tolerance)
            reaches_back = true;
        if (height > plane_tolerance)
            reaches_front = true;
    }
    if (!reaches_back || !reaches_front)
        return 0;
    const double back_area = polygon_area(clip(polygon, plane, HalfSpace::Back));
    const double front_area = polygon_area(clip(polygon, plane, HalfSpace::Front));
    return std::min(back_area, front_area);
}

double total_area(std::span<const Fragment> fragments) {
    double area = 0;
    for (const Fragment& fragment : fragments)
        for (const Polygon& polygon : fragment.polygons)
            area += polygon_area(polygon);
    return area;
}

std::array<Plane3d, 6> bounding_planes(const Box& box) {
    const Vec low = glm::round(box.low);
    const Vec high = glm::round(box.high);
    return {Plane3d::perpendicular_to(0, low.x), Plane3d::perpendicular_to(0, high.x),
            Plane3d::perpendicular_to(1, low.y), Plane3d::perpendicular_to(1, high.y),
            Plane3d::perpendicular_to(2, low.z), Plane3d::perpendicular_to(2, high.z)};
}

FragmentHalves divide(const Fragment& fragment, const SplitPlane& split) {
    const Fragment empty{.sector = fragment.sector, .number = fragment.number, .may_cut = fragment.may_cut};
    FragmentHalves halves{.back = empty, .front = empty};
    for (std::size_t face = 0; face < fragment.polygons.size(); ++face) {
        const Polygon& polygon = fragment.polygons[face];
        const bool two_sided = fragment.two_sided[face];
        if (fragment.may_cut && overhang(polygon, split.plane) > split.least_area) {
            add_polygon(halves.back, clip(polygon, split.plane, HalfSpace::Back), two_sided);
            add_polygon(halves.front, clip(polygon, split.plane, HalfSpace::Front), two_sided);
        } else if (is_in_front(split.plane, centre_of(polygon))) {
            add_polygon(halves.front, polygon, two_sided);
        } else {
            add_polygon(halves.back, polygon, two_sided);
        }
    }
    return halves;
}

} // namespace wild::static_order
