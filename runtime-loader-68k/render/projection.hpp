// The perspective projection of one sector, through homogeneous coordinates.
//
// A point becomes three longs U, V and W. W is its depth, and it shows 256 U / W pixels from the left of the view and
// 256 V / W from its top. The sums are exact, so a point that two static sectors share gets the same spot in both.
#pragma once

#include "core/pose.hpp"

#include <wild_engine.h>

namespace wild::engine {

/// U, V and W.
using Homogeneous = Longs;

/// A corner holds its point's number times 4, and a point takes 6 bytes.
[[gnu::always_inline]] inline const format::Point& point_of(const format::Point* points, std::uint16_t corner_point) {
    return at_offset(points, std::size_t{corner_point} + corner_point / 2U);
}

struct Projection {
    /// The most distinct magnitudes of coordinates for which a sector gets a table of products.
    static constexpr std::size_t most_magnitudes = 160;

    /// Multiplies by the matrix, or adds up its products.
    [[gnu::always_inline]] Homogeneous transform(std::uint16_t corner_point) const {
        const format::Point& point = point_of(points, corner_point);
        if (!is_tabled) {
            const Words place{point.x, point.y, point.z};
            return {plus(offset[0], dot(place, rows[0])), plus(offset[1], dot(place, rows[1])),
                    plus(offset[2], dot(place, rows[2]))};
        }
        const Homogeneous& x = at_offset(products.data(), static_cast<std::size_t>(point.x));
        const Homogeneous& y = at_offset(products.data(), static_cast<std::size_t>(point.y));
        const Homogeneous& z = at_offset(products.data(), static_cast<std::size_t>(point.z));
        return {plus(plus(x[0], y[0]), z[0]), plus(plus(x[1], y[1]), z[1]), plus(plus(x[2], y[2]), z[2])};
    }

    Axes rows;          ///< The matrix, with a row for each of U, V and W.
    Homogeneous offset; ///< Of the sector's origin.
    Long near;          ///< The W of the near plane.
    WildSpot corner;    ///< The top left of the view.
    WildSpot limit;     ///< The view's width and height, each plus 1.

    /// The sector's points. If `is_tabled`, each coordinate is instead an offset into `products`.
    const format::Point* points;
    bool is_tabled;

    /// Most meshes repeat few coordinates, so each is multiplied by its column of the matrix only once. Every magnitude
    /// has a positive product and then a negative one. Those of X include `offset`.
    std::array<Homogeneous, 2 * most_magnitudes> products;
};

/// A spot may lie so many pixels from the view's corner, to either side, and still be clipped in two dimensions. The
/// limit is 32 W for U and for V.
inline constexpr Long guard_band = 0x2000;
inline constexpr int guard_band_shift = 5;

/// Scales a point so that U / W and V / W are pixels, and W has at most 16 bits, which is all that the 68000 divides
/// by. From 64 units away, W keeps at least 12 bits.
[[gnu::always_inline]] inline Homogeneous with_short_divisor(const Homogeneous& point) {
    Long u = point[0];
    Long v = point[1];
    Long w = point[2] >> 8;
    for (; w > UINT16_MAX; w >>= 4) {
        u >>= 4;
        v >>= 4;
    }
    return {u, v, w};
}

/// The perspective division, for a point that is beyond the near plane and within the guard band. The result counts
/// from the view's corner, and is rounded down.
[[gnu::always_inline]] inline WildSpot divide_by_depth(const Homogeneous& point) {
    const auto [u, v, w] = with_short_divisor(point);
    // The bias makes each dividend positive, also where rounding has put it just outside the guard band.
    constexpr Long bias = 2 * guard_band;
    const auto divisor = static_cast<std::uint16_t>(w);
    const Long biased = bias * w;
    return {word(divide_unsigned(static_cast<std::uint32_t>(u + biased), divisor) - bias),
            word(divide_unsigned(static_cast<std::uint32_t>(v + biased), divisor) - bias)};
}

} // namespace wild::engine
