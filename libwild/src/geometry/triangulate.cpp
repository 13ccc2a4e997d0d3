// Triangulates a polygon by ear clipping. An ear is a convex corner whose triangle with its two neighbours holds no
// other corner. Removing an ear leaves a polygon with one corner fewer, and that is repeated until none is left.
#include "geometry/polygon.hpp"
#include "geometry/ring.hpp"

#include <algorithm>

namespace wild {
namespace {

/// A corner that is no further than this, in units, from the line between its neighbours would give a sliver.
constexpr double thinnest_ear = 1e-3;

/// A point that misses a triangle by this fraction of the triangle's size counts as inside it, to allow for rounding.
constexpr double ear_margin = 1e-9;

bool is_ear(const Polygon& polygon, std::size_t tip, const Vec& normal) {
    const Vec& a = polygon[previous_in_ring(tip, polygon.size())];
    const Vec& b = polygon[tip];
    const Vec& c = polygon[next_in_ring(tip, polygon.size())];
    const double margin = ear_margin * signed_turn(normal, a, b, c);
    const bool is_convex_corner = margin > 0 && distance_to_line(b, a, c) > thinnest_ear;
    if (!is_convex_corner)
        return false;

    for (const Vec& other : polygon) {
        // Positions are compared, not indices, because the edge that leads to a hole visits its two ends twice.
        if (other == a || other == b || other == c)
            continue;
        const double inside_ab = signed_turn(normal, a, b, other);
        const double inside_bc = signed_turn(normal, b, c, other);
        const double inside_ca = signed_turn(normal, c, a, other);
        if (std::min({inside_ab, inside_bc, inside_ca}) >= -margin)
            return false;
    }
    return true;
}

/// The first ear from the corner `start` on. A polygon that crosses itself may have none, and then loses `start`.
std::size_t find_ear(const Polygon& polygon, std::size_t start, const Vec& normal) {
    if (polygon.size() == 3)
        return start;
    for (std::size_t step = 0; step < polygon.size(); ++step) {
        const std::size_t tip = (start + step) % polygon.size();
        if (is_ear(polygon, tip, normal))
            return tip;
    }
    return start;
}

} // namespace

std::vector<Face> triangulate(const Face& face, std::span<const Vec> positions) {
    // These two lists stay parallel as ears are removed from them.
    Corners corners = face.corners;
    Polygon polygon = polygon_of(corners, positions);
    const Vec normal = area_vector(polygon);

    // Starting a quad at corner 1 splits it along the usual diagonal, from corner 0 to corner 2, if its shape allows.
    std::size_t tip = corners.size() == 4 ? 1 : 0;
    std::vector<Face> triangles;
    while (corners.size() >= 3) {
        const std::size_t count = corners.size();
        tip = find_ear(polygon, tip % count, normal);
        const Corner& previous = corners[previous_in_ring(tip, count)];
        const Corner& next = corners[next_in_ring(tip, count)];
        triangles.push_back({.corners = {previous, corners[tip], next}, .appearance = face.appearance});
        corners.erase(corners.nth(tip));
        polygon.erase(polygon.nth(tip));
    }
    return triangles;
}

} // namespace wild
