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

} // namespace wild
