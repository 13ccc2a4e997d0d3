// The renderer's inner loops. They are faces.s and project.s on the 68000, and twins.cpp on the host.
#pragma once

#include "core/kernels.hpp"

#include <wild_engine.h>

namespace wild::engine {

/// Takes a sector's points to the camera's space, scaled to fill words: the high word of
/// `offset + axes * (point << shift)`.
struct Lens {
    /// From this depth on, a multiplication projects.
    static constexpr Word deep = 0x2000;
    static constexpr Word slack = 32;
    /// A spot's x, for a point that is nearer than the near plane.
    static constexpr Word behind = INT16_MIN;
    /// Stands for a distance from the middle that is too large to work out.
    static constexpr Word aside = 0x1000;

    Axes axes;
    std::uint16_t shift;
    Longs offset;
    WildSpot middle; ///< Of the window.
    Word near;

    Longs sums(const format::Point& point) const {
        const Words p{word(point.x << shift), word(point.y << shift), word(point.z << shift)};
        const auto row = [&](std::size_t i) {
            return plus(offset[i], dot(p, Words{axes[0][i], axes[1][i], axes[2][i]}));
        };
        return {row(0), row(1), row(2)};
    }
};

/// A coordinate times one of a lens's axes.
struct [[gnu::packed, gnu::aligned(2)]] Product {
    std::uint32_t xy;
    Word z; ///< Over 8.
};

/// A point that a face needs.
struct Use {
    /// Shifted by one less than for the lens.
    struct Ready {
        Long xy; ///< 65536 x + y.
        Long z;
        Long product; ///< The high word of x times y.
    };

    union {
        std::array<const Product*, 3> products; ///< If the sector has a table.
        Ready ready;                            ///< If it has none, and its shift is not 0.
    };
    WildSpot* spot;
};

/// How many faces that show have a point, and where it then stands among the uses.
struct Tally {
    std::uint16_t faces;
    std::uint16_t place;
};

struct ProjectJob {
    Use* uses; ///< All points, with those in use first.
    WildSpot* spots;
    const format::Point* points;
    /// For each axis, a count and then so many sizes of coordinates, shifted as for the lens.
    const Word* sizes;
    /// A zero, and then for each size its product and that of its negative.
    Product* products;
    Tally* tallies;
    const format::Corner* corners;
    std::uint16_t count; ///< Of points in use.
};

struct FacingJob {
    /// For each face, how far the eye may have travelled before it needs another test; then a 0.
    std::uint16_t* expiries;
    const format::Face* faces;
    WildPolygon* polygons;
    Words eye;
    std::uint16_t shift;
    std::uint16_t travelled; ///< Below $8000.
    std::uint16_t count;
};

struct ShadeJob {
    const format::Face* faces;
    const std::uint8_t* colors;
    const std::uint8_t* shades;
    Long ambient; ///< In 65536ths of a level.
    Words light;  ///< The way to it, 4 long for each level that it gives.
};

extern "C" {
/// 2 to the 24th over the middle of each step of 16 from Lens::deep on.
extern const std::array<Word, 0x600> kernel_reciprocals;

/// Sets the spots of the points in use.
void kernel_project(const ProjectJob* job, const Lens* lens);
/// The same by a table of products, if all points are Lens::slack within the depths from Lens::deep to the largest
/// word.
void kernel_project_tabled(const ProjectJob* job, const Lens* lens);
/// The same at those depths with no table. As ax + by is (a + y)(b + x) - ab - xy, a point takes six products, not
/// nine.
void kernel_project_deep(const ProjectJob* job, const Lens* lens);
/// Takes the points of polygons into use, or out of it if their backs show.
void kernel_count(ProjectJob* job, WildPolygon* const* polygons, WildPolygon* const* end);
/// Tests the faces that are due, and lists those whose side has changed. Returns the list's end.
WildPolygon** kernel_face(const FacingJob* job, WildPolygon** turned);
/// Sets the level of polygons by one far light, and the slot of those whose level changes.
void kernel_shade(const ShadeJob* job, WildPolygon* const* polygons, Long count);
}

} // namespace wild::engine
