// Polygons in space, in floating point.
#pragma once

#include "geometry/mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace wild {

using Vec = glm::dvec3;
using Polygon = boost::container::small_vector<Vec, 6>;

// What rounding to the grid, and cutting, can do to a flat and convex face.
inline constexpr double thickest = 2.5;
inline constexpr double deepest_dent = 1.5;

struct Box {
    Vec low{std::numeric_limits<double>::infinity()};
    Vec high{-std::numeric_limits<double>::infinity()};

    void add(const Vec& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    bool empty() const { return low.x > high.x; }
    Vec size() const { return empty() ? Vec(0) : high - low; }
    Vec centre() const { return empty() ? Vec(0) : (low + high) / 2.0; }
};

inline double largest(const Vec& parts) {
    return std::max({parts.x, parts.y, parts.z});
}

std::vector<Vec> positions_of(const Mesh& mesh);
Polygon polygon_of(const Corners& corners, std::span<const Vec> positions);
Polygon polygon_of(const Corners& corners, const Mesh& mesh);

/// Out of the front, and as long as the area.
Vec area_vector(const Polygon& polygon);
Vec centre_of(const Polygon& polygon);
/// How far apart the points are along the normal.
double thickness(const Polygon& polygon);
double distance_to_line(const Vec& point, const Vec& a, const Vec& b);

/// Whether no corner is more than `tolerance` inside the convex hull.
bool is_convex(const Polygon& polygon, double tolerance);
/// Whether two sides of a flat polygon cross.
bool crosses_itself(const Polygon& polygon);
/// Whether a convex polygon, seen along its normal, covers a point.
bool covers(const Polygon& polygon, const Vec& normal, const Vec& point);

/// Cuts off ears, so it takes concave outlines, and holes that a doubled edge joins to them.
std::vector<Face> triangulate(const Face& face, std::span<const Vec> positions);

} // namespace wild
