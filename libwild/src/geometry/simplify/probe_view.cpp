// The two projections of a probe's views.
#include "geometry/simplify/probe_view.hpp"

namespace wild::simplifier {
namespace {

/// Planes that are this nearly edge on cover no pixel, and their depths could overflow.
constexpr double least_facing = 1e-4;
constexpr double near_distance = 8;

} // namespace

ProbeView::Facing ProbeView::facing(const Plane3d& plane) const {
    const double towards_eye = eye ? plane.signed_distance(*eye) : -glm::dot(plane.normal, axes[2]);
    if (std::abs(towards_eye) <= least_facing)
        return Facing::EdgeOn;
    return towards_eye > 0 ? Facing::Front : Facing::Back;
}

ProbeView::Outline ProbeView::outline_of(const Polygon& polygon) const {
    Outline outline;
    if (!eye) {
        for (const Vec& corner : polygon)
            outline.emplace_back(middle + scale * glm::dvec2(corner * axes));
        return outline;
    }

    Polygon seen;
    bool is_left = true;
    bool is_right = true;
    for (const Vec& corner : polygon) {
        const Vec& added = seen.emplace_back((corner - *eye) * axes);
        is_left = is_left && scale * added.x < -middle.x * added.z;
        is_right = is_right && scale * added.x > (width - middle.x) * added.z;
    }
    if (is_left || is_right)
        return outline;
    clip_to_front(seen, Plane3d::perpendicular_to(2, near_distance));
    for (const Vec& corner : seen)
        outline.emplace_back(middle + scale / corner.z * glm::dvec2(corner));
    return outline;
}

glm::vec3 ProbeView::depth_slopes(const Plane3d& plane) const {
    const Vec normal = plane.normal * axes;
    const double at_corner = normal.x * middle.x + normal.y * middle.y;
    if (eye)
        return Vec(normal.x, normal.y, scale * normal.z - at_corner) / (scale * plane.signed_distance(*eye));
    return Vec(-normal.x, -normal.y, scale * plane.distance + at_corner) / normal.z;
}

} // namespace wild::simplifier
