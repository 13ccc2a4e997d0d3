// A sector's geometry, on the grid of whole units.
#pragma once

#include <wild/format/format.hpp>
#include <wild/format/plane.hpp>

#include <boost/container/small_vector.hpp>
#include <glm/ext/vector_uint2_sized.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace wild {

/// $00RRGGBB.
using Rgb = std::uint32_t;
inline constexpr Rgb default_color = 0xcccccc;

struct Point {
    glm::ivec3 position{0};
    Rgb color = 0;
    std::uint8_t flags = 0;

    bool operator==(const Point&) const = default;
};

struct Edge {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint8_t flags = 0;

    bool operator==(const Edge&) const = default;
};

struct Corner {
    std::uint32_t point = 0;
    glm::u16vec2 texel{0};

    bool operator==(const Corner&) const = default;
};

using Corners = boost::container::small_vector<Corner, 4>;

/// All of a face but its shape.
struct Look {
    Rgb color = default_color;
    std::uint8_t flags = 0;
    std::uint8_t texture = 0; ///< 0, or counts the shell's textures from 1.

    bool is_two_sided() const { return (flags & format::face_two_sided) != 0; }
    void set_two_sided(bool both) {
        flags = static_cast<std::uint8_t>((flags & ~format::face_two_sided) | (both ? format::face_two_sided : 0));
    }
    auto operator<=>(const Look&) const = default;
};

struct Face {
    Corners corners;
    Look look;

    bool operator==(const Face&) const = default;
};

/// As format::Branch.
struct Branch {
    std::size_t first = 0;
    std::size_t back = 0;
    std::size_t front = 0;
    std::uint32_t plane = 0;
    std::int32_t position = 0;

    bool operator==(const Branch&) const = default;
};

struct Mesh {
    std::vector<Point> points;
    std::vector<Edge> edges; ///< Those that the source names. The sides of faces are edges whether named or not.
    std::vector<Face> faces;
    std::vector<Branch> branches{};
    std::uint8_t order = 0; ///< Once it is baked: sector_ordered, and perhaps sector_convex.

    bool operator==(const Mesh&) const = default;
};

/// The plane that the runtime has for a face.
inline Plane plane_of(const Mesh& mesh, const Face& face) {
    std::array<Triple, 4> points{};
    const auto corners = plane_corners(face.corners.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        const glm::ivec3& position = mesh.points[face.corners[corners[i]].point].position;
        points[i] = {position.x, position.y, position.z};
    }
    return derive_plane(points);
}

} // namespace wild
