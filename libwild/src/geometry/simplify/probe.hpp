// Small orthographic pictures of a mesh from many directions, with which simpler meshes are compared.
#pragma once

#include "geometry/plane.hpp"

#include <glm/ext/vector_int3_sized.hpp>
#include <glm/mat3x3.hpp>

namespace wild::simplifier {

/// A lit colour, from 0 to 255 in each channel.
using Shade = glm::i16vec3;
/// Stands for a pixel that no face covers.
inline constexpr Shade no_shade{-1000};
/// Stands for a pixel that only backfaces cover, so that the background shows through a hole in a solid.
inline constexpr Shade hole_shade{-2000};

/// The error of a pixel that is plainly wrong. Colours count as that when they are 56 apart.
inline constexpr int full_error = 56 * 56;
/// A hole in a solid or in the ground catches the eye, so it counts as several wrong pixels.
inline constexpr int hole_error = 7 * full_error;

/// One direction of view. The pixels of all views are numbered together, row by row.
struct ProbeView {
    /// Takes a position to x and y in pixels, and to its depth.
    Vec project(const Vec& position) const { return position * axes + offset; }

    bool is_edge_on(const Vec& normal) const;
    /// Whether a face is drawn, and not culled.
    bool shows(const Vec& normal, const Appearance& appearance) const;
    /// Each view has its light in another place, since a mesh may be turned any way in its scene.
    Shade shade_of(const Vec& normal, const Appearance& appearance) const;

    /// Calls `visit(pixel, depth)` for each pixel of a convex polygon. Polygons that are given the same plane get
    /// exactly the same depths.
    template <class Visit>
    void draw(const Polygon& polygon, const Plane3d& plane, const Visit& visit) const;

    glm::dmat3 axes; ///< Right, down and forwards. They are as long as there are pixels to a unit.
    Vec offset;
    Vec light;
    int width;
    int height;
    std::size_t first_pixel;
};

struct Comparison {
    double wrong_area = 0;    ///< See SimplerMesh.
    double wrong_radius = 0;  ///< See SimplerMesh.
    double missing_share = 0; ///< Of the pixels that the original covers.
};

class Probe {
public:
    /// The mesh's faces must be convex. The views have about `pixels` pixels in all.
    Probe(const Mesh& original, double pixels, bool is_grounded);

    std::span<const ProbeView> views() const { return views_; }
    std::size_t pixel_count() const { return targets_.size(); }

    /// How wrong it is for a pixel to have this shade.
    int error_at(std::size_t pixel, const Shade& shade) const {
        const Target& target = targets_[pixel];
        if (shade.x < 0)
            return shade == hole_shade && target.error_if_empty != 0 ? hole_error : target.error_if_empty;
        const glm::ivec3 change = glm::ivec3(shade) - glm::ivec3(target.shade);
        return std::min(change.x * change.x + change.y * change.y + change.z * change.z, full_error);
    }

    /// Converts a sum of errors to SimplerMesh::wrong_area.
    double area_of_error(std::int64_t error) const;

    /// The longest side of the original's box.
    double mesh_size() const { return max_component(box_.size()); }
    /// Whether a position is within that box, as all that is drawn must be.
    bool holds(const Vec& position) const { return box_.contains(position); }

    /// This is quicker than `compare`.
    double wrong_area(const Mesh& mesh) const;
    Comparison compare(const Mesh& mesh) const;

    /// Gives each face the colour that the original mostly has where that face shows.
    void recolor(Mesh& mesh) const;

private:
    struct Target {
        Shade shade = no_shade;
        std::int16_t error_if_empty = 0;
    };

    static constexpr std::uint32_t no_face = UINT32_MAX;

    struct Picture {
        std::vector<std::uint32_t> faces;
        std::vector<Shade> shades;
    };

    Picture render(const Mesh& mesh) const;
    void mark_ground(const Mesh& original);
    /// For each pixel, how many steps it is from the nearest one that is not marked.
    std::vector<std::uint8_t> depths_within(std::vector<std::uint8_t> is_marked) const;

    Box box_;
    double pixel_size_ = 1;
    std::vector<ProbeView> views_;
    std::vector<Target> targets_;
    std::vector<Appearance> appearances_;            ///< The distinct ones of the original.
    std::vector<std::uint32_t> appearance_of_pixel_; ///< An index into those, or `no_face`.
};

template <class Visit>
void ProbeView::draw(const Polygon& polygon, const Plane3d& plane, const Visit& visit) const {
    boost::container::small_vector<glm::vec2, 12> corners;
    auto top = static_cast<float>(height);
    float bottom = 0;
    for (const Vec& corner : polygon) {
        const glm::vec2& added = corners.emplace_back(project(corner));
        top = std::min(top, added.y);
        bottom = std::max(bottom, added.y);
    }

    // Pixels have their middles at whole coordinates. The views have a margin, so none of these is negative.
    const int first_row = static_cast<int>(top) + 1;
    const int last_row = static_cast<int>(bottom);
    if (first_row > last_row)
        return;
    const Vec normal = plane.normal * axes;
    const Vec on_plane = project(plane.normal * plane.distance);
    const glm::vec3 slopes(Vec(-normal.x, -normal.y, glm::dot(normal, on_plane)) / normal.z);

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
        for (int x = static_cast<int>(left) + 1; x <= static_cast<int>(right); ++x)
            visit(row_start + static_cast<std::size_t>(x), row_depth + slopes.x * static_cast<float>(x));
    }
}

} // namespace wild::simplifier
