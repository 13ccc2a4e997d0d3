// Small pictures of a mesh from many sides, with which simpler meshes are compared.
#pragma once

#include "geometry/simplify/probe_view.hpp"

#include <glm/ext/vector_int3_sized.hpp>

#include <functional>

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

/// A face, measured for drawing.
struct Patch {
    Face face;
    Polygon polygon;
    Plane3d plane;
    double area;
    Vec color; ///< With the scene's light, if the probe knows that.
};

/// What is known of a mesh that is scenery around a walker.
struct Surroundings {
    std::vector<Vec> eyes; ///< The probe looks all round from each.
    Rgb background = 0;
    /// The share of its colour that a face has, given its centre and its normal.
    std::function<double(const Vec&, const Vec&)> brightness;
};

struct Comparison {
    double wrong_area = 0;    ///< See SimplerMesh.
    double wrong_radius = 0;  ///< See SimplerMesh.
    double missing_share = 0; ///< Of the pixels that the original covers.
};

class Probe {
public:
    /// Looks at an object from outside, with about `pixels` pixels in all. Its faces must be convex.
    Probe(const Mesh& original, double pixels, bool is_grounded);
    /// Looks at scenery from within. `surroundings` must outlive this.
    Probe(const Mesh& original, const Surroundings& surroundings);

    std::span<const ProbeView> views() const { return views_; }
    std::size_t pixel_count() const { return targets_.size(); }
    /// Whether a pixel that only backfaces cover is a hole. In scenery, most faces have lost their backs anyway.
    bool minds_backfaces() const { return surroundings_ == nullptr; }

    Patch patch_of(const Face& face, const Polygon& polygon, const Plane3d& plane) const;
    /// Returns nothing if the view does not draw the patch.
    std::optional<Shade> shade_in(const ProbeView& view, const Patch& patch) const;

    /// How wrong it is for a pixel to have this shade.
    int error_at(std::size_t pixel, const Shade& shade) const {
        const Target& target = targets_[pixel];
        if (shade.x < 0)
            return shade == hole_shade && target.error_if_empty != 0 ? hole_error : target.error_if_empty;
        return difference(shade, target.shade);
    }

    /// Converts a sum of errors to SimplerMesh::wrong_area. For scenery, that is in pixels.
    double area_of_error(std::int64_t error) const;

    /// The longest side of the original's box.
    double mesh_size() const { return max_component(box_.size()); }
    /// Whether a position is within that box.
    bool holds(const Vec& position) const { return box_.contains(position); }

    /// This is quicker than `compare`, which is only for an object.
    double wrong_area(const Mesh& mesh) const;
    Comparison compare(const Mesh& mesh) const;

    /// Gives each face the colour that the original mostly has where that face shows.
    void recolor(Mesh& mesh) const;
    /// For each face, how much of it the mean view shows, in the unit of `area_of_error`.
    std::vector<double> shown_areas(const Mesh& mesh) const;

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

    static int difference(const Shade& one, const Shade& other) {
        const glm::ivec3 change = glm::ivec3(one) - glm::ivec3(other);
        return std::min(change.x * change.x + change.y * change.y + change.z * change.z, full_error);
    }

    void add_view(ProbeView view);
    void take_targets(const Mesh& original);
    void mark_footprint(const Mesh& original);
    void mark_background();
    Picture render(const Mesh& mesh) const;
    /// For each pixel, how many steps it is from the nearest one that is not marked.
    std::vector<std::uint8_t> depths_within(std::vector<std::uint8_t> is_marked) const;

    const Surroundings* surroundings_ = nullptr;
    Box box_;
    double pixel_size_ = 1;
    std::vector<ProbeView> views_;
    std::vector<Vec> lights_; ///< For each view of an object, the direction to its light.
    std::vector<Target> targets_;
    std::vector<Appearance> appearances_;            ///< The distinct ones of the original.
    std::vector<std::uint32_t> appearance_of_pixel_; ///< An index into those, or `no_face`.
};

} // namespace wild::simplifier
