// Derives a face's plane from its points, in integer arithmetic that a 68000 does quickly. The compiler and the loader
// get the same result, so the compact layout need not store planes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace wild {

/// The X, Y and Z of a point or a vector.
using Triple = std::array<std::int32_t, 3>;

/// The points p for which the dot product of `normal` and p is `distance`.
struct Plane {
    Triple normal;         ///< Within 0.5% of normal_one long, or 0 for a face with no area.
    std::int32_t distance; ///< The dot product of the normal and the face's first point.
};

/// Chooses four well-spread corners of a face that has `count` of them. The line from the first to the third and that
/// from the second to the fourth span the face's plane. For a quad, those are its diagonals.
constexpr std::array<std::size_t, 4> plane_corners(std::size_t count) {
    return {0, count / 4, count / 2, 3 * count / 4};
}

/// `points` are the positions of the corners that plane_corners chooses. Each coordinate must fit 16 bits.
Plane derive_plane(const std::array<Triple, 4>& points);

} // namespace wild
