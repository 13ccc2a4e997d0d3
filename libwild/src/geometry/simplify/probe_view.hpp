// One of a probe's pictures: its projection, and how a polygon is turned into its pixels.
#pragma once

#include "geometry/plane.hpp"

#include <glm/mat3x3.hpp>

#include <optional>

namespace wild::simplifier {

/// The pixels of all views are numbered together, row by row. The first row and column of each are never drawn.
struct ProbeView {
    enum class Facing : std::uint8_t { Front, Back, EdgeOn };

    /// Which side of a plane shows.
    Facing facing(const Plane3d& plane) const;

    /// Calls `visit(pixel, depth)` for each pixel of a convex polygon that is not edge on. Polygons that are given the
    /// same plane get exactly the same depths.
    template <class Visit>
    void draw(const Polygon& polygon, const Plane3d& plane, const Visit& visit) const;

    /// By how much a depth differs from that of a point which is a unit nearer.
    float depth_of_unit(float depth) const { return eye ? depth * depth : static_cast<float>(scale); }

    glm::dmat3 axes; ///< Right, down and forwards.
    /// With an eye the view is in perspective, and a depth is -1 over the distance. Otherwise it is orthographic.
    std::optional<Vec> eye;
    double scale;      ///< The focal length, or else the pixels to a unit.
    glm::dvec2 middle; ///< Where the eye's axis shows, or else the origin.
    int width;
    int height;
    std::size_t first_pixel;

private:
    using Outline = boost::container::small_vector<glm::vec2, 12>;

    /// It is empty if the polygon is plainly outside the view.
    Outline outline_of(const Polygon& polygon) const;
    /// The depth at a pixel is x and y times the first two of these, plus the third.
    glm::vec3 depth_slopes(const Plane3d& plane) const;
};

template <class Visit>
void ProbeView::draw(const Polygon& polygon, const Plane3d& plane, const Visit& visit) const {
    const Outline corners = outline_of(polygon);
    auto top = static_cast<float>(height);
    float bottom = 0;
    for (const glm::vec2& corner : corners) {
        top = std::min(top, corner.y);
        bottom = std::max(bottom, corner.y);
    }

    // Pixels have their middles at whole coordinates.
    const int first_row = static_cast<int>(std::max(top, 0.0F)) + 1;
    const int last_row = std::min(static_cast<int>(bottom), height - 1);
    if (first_row > last_row)
        return;
    const glm::vec3 slopes = depth_slopes(plane);
    for (int row = first_row; row <= last_row; ++row) {
        const auto y = static_cast<float>(row);
        auto left = static_cast<float>(width);
        float right = 0;
        glm::vec2 last = corners.back();
        for (const glm::vec2& corner : corners) {
            if ((last.y < y) != (corner.y < y)) {
                const float x = last.x + (y - last.y) / (corner.y - last.y) * (corner.x - last.x);
                left = std::min(left, x);
                right = std::max(right, x);
            }
            last = corner;
        }
        const float row_depth = slopes.z + slopes.y * y;
        const std::size_t row_start = first_pixel + static_cast<std::size_t>(row) * static_cast<std::size_t>(width);
        const int last_column = std::min(static_cast<int>(right), width - 1);
        for (int x = static_cast<int>(std::max(left, 0.0F)) + 1; x <= last_column; ++x)
            visit(row_start + static_cast<std::size_t>(x), row_depth + slopes.x * static_cast<float>(x));
    }
}

} // namespace wild::simplifier
