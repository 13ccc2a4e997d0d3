// A face's plane from its points, in the integer arithmetic that a 68000 does quickly.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace wild {

using Triple = std::array<std::int32_t, 3>;

struct Plane {
    Triple normal;         ///< Within 0.5% of normal_one long, or 0 for a face with no area.
    std::int32_t distance; ///< normal . point, for the face's first point.
};

/// The corners whose points give a face its plane. They span two lines: for a quad, its diagonals.
constexpr std::array<std::size_t, 4> plane_corners(std::size_t count) {
    return {0, count / 4, count / 2, 3 * count / 4};
}

/// `points` are those of plane_corners, each within 16 bits.
Plane derive_plane(const std::array<Triple, 4>& points);

} // namespace wild
