// Measures polygons and tests their shape. The convexity test finds the convex hull with a Graham scan, and then
// measures how far the other corners lie inside it.
#include "geometry/polygon.hpp"

#include "geometry/ring.hpp"

#include <algorithm>
#include <cmath>

namespace wild {
namespace {

/// Polygons with up to this many corners are tested for convexity without allocating memory.
constexpr std::size_t usual_corner_limit = 16;

/// A polygon's corners with the first repeated at the end, so that no index has to wrap round.
using ClosedPath = boost::container::small_vector<Vec, usual_corner_limit>;
using PathIndices = boost::container::small_vector<std::size_t, usual_corner_limit>;

/// The path round a polygon that starts and ends at the corner furthest from the centre. That corner is sure to be on
/// the convex hull.
ClosedPath path_from_outermost_corner(const Polygon& polygon) {
    const Vec centre = centre_of(polygon);
    const auto squared_distance = [&](const Vec& corner) { return glm::dot(corner - centre, corner - centre); };
    const auto outermost = std::ranges::max_element(polygon, {}, squared_distance);
    ClosedPath path(outermost, polygon.end());
    path.insert(path.end(), polygon.begin(), outermost + 1);
    return path;
}

/// The Graham scan. It returns the indices of the corners that are on the hull, including both ends of the path.
PathIndices convex_hull_of(const ClosedPath& path, const Vec& normal) {
    PathIndices hull;
    for (std::size_t next = 0; next < path.size(); ++next) {
        while (hull.size() >= 2) {
            const Vec& previous = path[hull[hull.size() - 2]];
            const Vec& corner = path[hull.back()];
            const bool is_concave_or_straight = signed_turn(normal, previous, corner, path[next]) <= 0;
            if (!is_concave_or_straight)
                break;
            hull.pop_back();
        }
        hull.push_back(next);
    }
    return hull;
}

/// Whether a point is further than `tolerance` from the line through a and b, or lies beyond either of those ends.
bool strays_from_segment(const Vec& point, const Vec& a, const Vec& b, double tolerance) {
    return distance_to_line(point, a, b) > tolerance || glm::dot(point - a, point - b) > 0;
}

/// Whether the segment from a to b crosses the one from c to d. They may miss each other by up to one unit, since
/// rounding moves their ends out of the common plane.
bool segments_cross(const Vec& a, const Vec& b, const Vec& c, const Vec& d) {
    const Vec normal = glm::cross(b - a, d - c);
    const bool ab_separates_cd = signed_turn(normal, a, b, c) * signed_turn(normal, a, b, d) < 0;
    if (!ab_separates_cd)
        return false;
    const bool cd_separates_ab = signed_turn(normal, c, d, a) * signed_turn(normal, c, d, b) < 0;
    const bool are_coplanar = std::abs(glm::dot(normal, c - a)) <= glm::length(normal);
    return cd_separates_ab && are_coplanar;
}

} // namespace

std::vector<Vec> positions_of(const Mesh& mesh) {
    std::vector<Vec> positions;
    positions.reserve(mesh.points.size());
    for (const Point& point : mesh.points)
        positions.emplace_back(point.position);
    return positions;
}

Polygon polygon_of(const Corners& corners, std::span<const Vec> positions) {
    Polygon polygon;
    for (const Corner& corner : corners)
        polygon.push_back(positions[corner.point]);
    return polygon;
}

Polygon polygon_of(const Corners& corners, const Mesh& mesh) {
    Polygon polygon;
    for (const Corner& corner : corners)
        polygon.emplace_back(mesh.points[corner.point].position);
    return polygon;
}

Vec area_vector(const Polygon& polygon) {
    // Each cross product is twice the area vector of one triangle in a fan from the first corner.
    Vec sum(0);
    for (std::size_t i = 2; i < polygon.size(); ++i)
        sum += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return sum / 2.0;
}

Box box_of(const Polygon& polygon) {
    Box box;
    for (const Vec& corner : polygon)
        box.add(corner);
    return box;
}

Vec centre_of(const Polygon& polygon) {
    Vec sum(0);
    for (const Vec& corner : polygon)
        sum += corner;
    return sum / static_cast<double>(polygon.size());
}

double thickness(const Polygon& polygon) {
    const Vec normal = area_vector(polygon);
    if (normal == Vec(0))
        return 0;
    const auto along_normal = [&](const Vec& corner) { return glm::dot(normal, corner); };
    const auto [lowest, highest] = std::ranges::minmax(polygon, {}, along_normal);
    return glm::dot(normal, highest - lowest) / glm::length(normal);
}

double distance_to_line(const Vec& point, const Vec& a, const Vec& b) {
    if (a == b)
        return glm::distance(point, a);
    const double parallelogram_area = glm::length(glm::cross(b - a, point - a));
    return parallelogram_area / glm::distance(a, b);
}

bool is_convex(const Polygon& polygon, double tolerance) {
    const Vec normal = area_vector(polygon);
    const ClosedPath path = path_from_outermost_corner(polygon);
    const PathIndices hull = convex_hull_of(path, normal);
    const std::size_t hull_edge_count = hull.size() - 1;
    if (hull_edge_count < 3)
        return false;

    for (std::size_t edge = 0; edge < hull_edge_count; ++edge) {
        const std::size_t from = hull[edge];
        const std::size_t to = hull[edge + 1];
        // A star turns the same way at every corner, but some of its edges run backwards as seen from the start.
        const bool winds_again = signed_turn(normal, path.front(), path[from], path[to]) < 0;
        if (winds_again)
            return false;
        for (std::size_t skipped = from + 1; skipped < to; ++skipped) {
            if (strays_from_segment(path[skipped], path[from], path[to], tolerance))
                return false;
        }
    }
    return true;
}

bool crosses_itself(const Polygon& polygon) {
    // Edge i runs from corner i to the next corner. It cannot cross edge i + 1, with which it shares that corner.
    const std::size_t count = polygon.size();
    for (std::size_t i = 0; i + 2 < count; ++i) {
        for (std::size_t j = i + 2; j < count; ++j) {
            if (segments_cross(polygon[i], polygon[i + 1], polygon[j], polygon[next_in_ring(j, count)]))
                return true;
        }
    }
    return false;
}

bool covers(const Polygon& polygon, const Vec& normal, const Vec& point) {
    std::size_t previous = polygon.size() - 1;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const bool is_outside_edge = signed_turn(normal, polygon[previous], polygon[i], point) < 0;
        if (is_outside_edge)
            return false;
        previous = i;
    }
    return true;
}

} // namespace wild
