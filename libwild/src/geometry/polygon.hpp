// Polygons in three dimensions, in floating point: their measurements, tests of their shape, and triangulation.
#pragma once

#include "geometry/mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>
#include <utility>

namespace wild {

using Vec = glm::dvec3;

/// The positions of a polygon's corners, in order.
using Polygon = boost::container::small_vector<Vec, 6>;

// Rounding to whole units, and cutting, make a face slightly bent and slightly concave. Within these tolerances, which
// are in units, the face still counts as flat and convex.
inline constexpr double flatness_tolerance = 2.5; ///< The greatest thickness() of a flat face.
inline constexpr double convexity_tolerance =
    1.5; ///< How far inside its convex hull a corner of a convex face may lie.

/// An axis-aligned bounding box. It is empty until a point is added.
struct Box {
    Vec low{std::numeric_limits<double>::infinity()};
    Vec high{-std::numeric_limits<double>::infinity()};

    /// Grows the box to hold a point.
    void add(const Vec& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }

    bool contains(const Vec& point) const { return glm::clamp(point, low, high) == point; }
    bool empty() const { return low.x > high.x; }
    Vec size() const { return empty() ? Vec(0) : high - low; }
    Vec centre() const { return empty() ? Vec(0) : (low + high) / 2.0; }
};

/// The greatest of a vector's three components.
inline double max_component(const Vec& vector) {
    return std::max({vector.x, vector.y, vector.z});
}

/// The orientation test: positive if the path from a through b to c turns the same way as the corners of a polygon
/// with this normal, negative if it turns the other way, and 0 if it is straight.
inline double signed_turn(const Vec& normal, const Vec& a, const Vec& b, const Vec& c) {
    return glm::dot(normal, glm::cross(b - a, c - a));
}

/// The position of each point of a mesh, by the point's index.
std::vector<Vec> positions_of(const Mesh& mesh);

/// The positions of a face's corners.
Polygon polygon_of(const Corners& corners, std::span<const Vec> positions);
Polygon polygon_of(const Corners& corners, const Mesh& mesh);

/// The vector that points out of the polygon's front, and whose length is the polygon's area.
Vec area_vector(const Polygon& polygon);

Box box_of(const Polygon& polygon);

/// The mean of the corners.
Vec centre_of(const Polygon& polygon);

/// How far the polygon is from flat: the distance along its normal between its lowest and highest corners.
double thickness(const Polygon& polygon);

/// The distance from a point to the infinite line through a and b, or to a itself if the two are equal.
double distance_to_line(const Vec& point, const Vec& a, const Vec& b);

/// Whether the polygon has an area, winds round just once, and has no corner more than `tolerance` inside its convex
/// hull.
bool is_convex(const Polygon& polygon, double tolerance);

/// Whether two edges of a flat polygon cross each other.
bool crosses_itself(const Polygon& polygon);

/// Whether a point is inside a convex polygon or on its border, when both are seen along the polygon's normal.
bool covers(const Polygon& polygon, const Vec& normal, const Vec& point);

/// Splits a face into triangles. The face may be concave, and may have holes that a doubled edge joins to its outline.
std::vector<Face> triangulate(const Face& face, std::span<const Vec> positions);

} // namespace wild
