// Planes in floating point. The runtime's fixed-point planes are in <wild/format/plane.hpp>.
#pragma once

#include "geometry/polygon.hpp"

namespace wild {

/// The plane of all points p for which dot(normal, p) equals `distance`. The normal points to its front.
struct Plane3d {
    Vec normal; ///< One unit long.
    double distance;

    /// The plane that is perpendicular to an axis (0 to 2 for X to Z) and crosses it at `position`.
    static Plane3d perpendicular_to(int axis, double position) {
        Vec direction(0);
        direction[axis] = 1;
        return {.normal = direction, .distance = position};
    }

    /// The signed distance of a point from the plane: positive in front, and negative behind.
    double signed_distance(const Vec& point) const { return glm::dot(normal, point) - distance; }
};

/// The plane through the centre of a polygon. Its normal is zero if the polygon has no area.
inline Plane3d plane_of(const Polygon& polygon) {
    const Vec area = area_vector(polygon);
    const Vec normal = area == Vec(0) ? area : glm::normalize(area);
    return {.normal = normal, .distance = glm::dot(normal, centre_of(polygon))};
}

/// Keeps the part of a polygon that is in front of a plane.
inline void clip_to_front(Polygon& polygon, const Plane3d& plane) {
    if (std::ranges::all_of(polygon, [&](const Vec& corner) { return plane.signed_distance(corner) >= 0; }))
        return;
    Polygon kept;
    Vec last = polygon.back();
    for (const Vec& corner : polygon) {
        const double last_height = plane.signed_distance(last);
        const double height = plane.signed_distance(corner);
        if ((last_height < 0) != (height < 0))
            kept.push_back(glm::mix(last, corner, last_height / (last_height - height)));
        if (height >= 0)
            kept.push_back(corner);
        last = corner;
    }
    polygon = std::move(kept);
}

} // namespace wild
