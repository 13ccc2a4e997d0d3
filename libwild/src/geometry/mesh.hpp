// The indexed polygon mesh that the compiler works on. It holds the geometry of one sector, with all coordinates
// rounded to whole units. geometry/arrays.hpp converts it to and from the records of a file.
#pragma once

#include <wild/format/format.hpp>
#include <wild/format/plane.hpp>

#include <boost/container/small_vector.hpp>
#include <glm/ext/vector_uint2_sized.hpp>
#include <glm/vec3.hpp>

#include <vector>

namespace wild {

/// An sRGB colour, packed as $00RRGGBB.
using Rgb = std::uint32_t;

/// The light grey of a face whose source gives it no colour.
inline constexpr Rgb default_color = 0xcccccc;

/// A vertex of a mesh. Faces and edges refer to it by its index in Mesh::points.
struct Point {
    glm::ivec3 position{0};
    Rgb color = 0;
    std::uint8_t flags = 0; ///< For the game's own use.

    bool operator==(const Point&) const = default;
};

/// A line between the points with the indices `a` and `b`.
struct Edge {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint8_t flags = 0; ///< For the game's own use.

    bool operator==(const Edge&) const = default;
};

/// One face's use of a point. Faces that share a point may give it different texture coordinates.
struct Corner {
    std::uint32_t point = 0; ///< An index into Mesh::points.
    glm::u16vec2 texel{0};   ///< Texture coordinates, in pixels.

    bool operator==(const Corner&) const = default;
};

/// The corners of a face in order. For corners A, B and C, (B - A) x (C - A) points out of the face's front.
using Corners = boost::container::small_vector<Corner, 4>;

/// Everything about a face except its shape.
struct Appearance {
    Rgb color = default_color;
    std::uint8_t flags = 0;   ///< The format::face_ bits.
    std::uint8_t texture = 0; ///< One of the sector's textures, counted from 1, or 0 for none.
    /// The face's material is two-sided, but the face need be so only where its back can be seen.
    bool is_back_optional = false;

    /// A two-sided face is drawn from behind too, so it is exempt from backface culling.
    bool is_two_sided() const { return (flags & format::face_two_sided) != 0; }

    void set_two_sided(bool two_sided) {
        if (two_sided)
            flags = static_cast<std::uint8_t>(flags | format::face_two_sided);
        else
            flags = static_cast<std::uint8_t>(flags & ~format::face_two_sided);
    }

    auto operator<=>(const Appearance&) const = default;
};

/// A polygon of a mesh.
struct Face {
    Corners corners;
    Appearance appearance;

    bool operator==(const Face&) const = default;
};

/// A node of a BSP tree that is laid over a list of faces. It names a run of faces behind a plane, and the following
/// run in front of that plane. The runs are painted in that order, unless the eye is behind the plane: then they swap
/// places. See "Draw order" in docs/format.md.
struct Branch {
    std::size_t first = 0; ///< The index of the first face of the back run.
    std::size_t back = 0;  ///< The number of faces in the back run.
    std::size_t front = 0; ///< The number of faces in the front run.
    /// The axis, from 0 to 2, to which the plane is perpendicular. Or format::plane_between, if the plane is that of
    /// one more face, which stands between the two runs.
    std::uint32_t plane = 0;
    std::int32_t position = 0; ///< Where the plane crosses its axis, if it has one.

    bool operator==(const Branch&) const = default;
};

struct Mesh {
    std::vector<Point> points;
    /// The edges that the source lists. The sides of faces become edges in a file whether they are here or not.
    std::vector<Edge> edges;
    std::vector<Face> faces;
    /// Set by baking. A branch comes before those that are nested in it.
    std::vector<Branch> branches{};
    /// The sector's flags that baking sets: format::sector_ordered, and format::sector_convex where that is true.
    std::uint8_t order_flags = 0;

    bool operator==(const Mesh&) const = default;
};

} // namespace wild
