#include "geometry/polygon.hpp"

#include <algorithm>
#include <numeric>

namespace wild {
namespace {

/// Positive when a, b and c run as the polygon's corners do.
double turn(const Vec& normal, const Vec& a, const Vec& b, const Vec& c) {
    return glm::dot(normal, glm::cross(b - a, c - a));
}

bool is_ear(const Polygon& ring, std::size_t tip, const Vec& normal) {
    const Vec& a = ring[(tip + ring.size() - 1) % ring.size()];
    const Vec& b = ring[tip];
    const Vec& c = ring[(tip + 1) % ring.size()];
    const double margin = 1e-9 * turn(normal, a, b, c);
    return margin > 0 && distance_to_line(b, a, c) > 1e-3 && std::ranges::none_of(ring, [&](const Vec& p) {
               return p != a && p != b && p != c &&
                      std::min({turn(normal, a, b, p), turn(normal, b, c, p), turn(normal, c, a, p)}) >= -margin;
           });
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
    Vec sum(0);
    for (std::size_t i = 2; i < polygon.size(); ++i)
        sum += glm::cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return sum / 2.0;
}

Vec centre_of(const Polygon& polygon) {
    return std::accumulate(polygon.begin(), polygon.end(), Vec(0)) / static_cast<double>(polygon.size());
}

double thickness(const Polygon& polygon) {
    const Vec area = area_vector(polygon);
    const auto [low, high] = std::ranges::minmax(polygon, {}, [&](const Vec& point) { return glm::dot(area, point); });
    return area != Vec(0) ? glm::dot(area, high - low) / glm::length(area) : 0;
}

double distance_to_line(const Vec& point, const Vec& a, const Vec& b) {
    return a == b ? glm::distance(point, a) : glm::length(glm::cross(b - a, point - a)) / glm::distance(a, b);
}

bool is_convex(const Polygon& polygon, double tolerance) {
    const std::size_t count = polygon.size();
    const Vec normal = area_vector(polygon);
    // The corner that is furthest from the middle is on the hull, so a scan from there finds the rest of it.
    const Vec centre = centre_of(polygon);
    const auto start = static_cast<std::size_t>(
        std::ranges::max_element(polygon, {},
                                 [&](const Vec& point) { return glm::dot(point - centre, point - centre); }) -
        polygon.begin());
    const auto at = [&](std::size_t i) -> const Vec& { return polygon[(start + i) % count]; };
    boost::container::small_vector<std::size_t, 16> hull;
    for (std::size_t i = 0; i <= count; ++i) {
        while (hull.size() > 1 && turn(normal, at(hull[hull.size() - 2]), at(hull.back()), at(i)) <= 0)
            hull.pop_back();
        hull.push_back(i);
    }
    for (std::size_t side = 1; side < hull.size(); ++side) {
        const Vec& a = at(hull[side - 1]);
        const Vec& b = at(hull[side]);
        if (turn(normal, at(0), a, b) < 0)
            return false; // it winds round more than once
        for (std::size_t i = hull[side - 1] + 1; i < hull[side]; ++i)
            if (distance_to_line(at(i), a, b) > tolerance || glm::dot(at(i) - a, at(i) - b) > 0)
                return false;
    }
    return hull.size() > 3;
}

bool crosses_itself(const Polygon& polygon) {
    const std::size_t count = polygon.size();
    for (std::size_t i = 0; i + 2 < count; ++i) {
        for (std::size_t j = i + 2; j < count; ++j) {
            const auto [a, b, c, d] = std::tie(polygon[i], polygon[i + 1], polygon[j], polygon[(j + 1) % count]);
            const Vec normal = glm::cross(b - a, d - c);
            if (turn(normal, a, b, c) * turn(normal, a, b, d) < 0 &&
                turn(normal, c, d, a) * turn(normal, c, d, b) < 0 &&
                std::abs(glm::dot(normal, c - a)) <= glm::length(normal))
                return true;
        }
    }
    return false;
}

bool covers(const Polygon& polygon, const Vec& normal, const Vec& point) {
    for (std::size_t i = 0, last = polygon.size() - 1; i < polygon.size(); last = i++)
        if (turn(normal, polygon[last], polygon[i], point) < 0)
            return false;
    return true;
}

std::vector<Face> triangulate(const Face& face, std::span<const Vec> positions) {
    Corners corners = face.corners;
    Polygon ring = polygon_of(corners, positions);
    const Vec normal = area_vector(ring);
    std::vector<Face> triangles;
    for (std::size_t tip = ring.size() == 4 ? 1 : 0; ring.size() >= 3;) {
        const std::size_t count = ring.size();
        // An outline that crosses itself may have no ear, and then loses the corner that the search started at.
        for (std::size_t tried = 0; count > 3 && tried < count && !is_ear(ring, tip % count, normal); ++tried)
            ++tip;
        tip %= count;
        triangles.push_back(
            {{corners[(tip + count - 1) % count], corners[tip], corners[(tip + 1) % count]}, face.look});
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(tip));
        ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
    }
    return triangles;
}

} // namespace wild
