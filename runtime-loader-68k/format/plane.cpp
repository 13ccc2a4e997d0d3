// Derives a face's plane: the normal is the cross product of two lines across the face, scaled to unit length with one
// step of Newton's method for the square root. The loader's assembly must get the very same bits, so every rounding
// here is part of the file format.
#include <wild/format/format.hpp>
#include <wild/format/plane.hpp>

#include <algorithm>
#include <cstdlib>

namespace wild {
namespace {

/// The absolute values of a vector's components.
using Magnitudes = std::array<std::uint32_t, 3>;

bool fits_word(std::int32_t value) {
    return value >= INT16_MIN && value <= INT16_MAX;
}

/// The vector between two points, halved if a 16-bit multiplication could not take it.
Triple vector_between(const Triple& from, const Triple& to) {
    const Triple vector{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    if (std::ranges::all_of(vector, fits_word))
        return vector;
    return {vector[0] >> 1, vector[1] >> 1, vector[2] >> 1};
}

Triple cross_product(const Triple& u, const Triple& v) {
    return {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]};
}

/// Scales a vector by a power of two, so that its largest component has exactly 15 bits.
void scale_to_15_bits(Magnitudes& vector) {
    const int excess_bits = static_cast<int>(std::bit_width(std::ranges::max(vector))) - 15;
    for (std::uint32_t& component : vector) {
        if (excess_bits > 0)
            component >>= excess_bits;
        else
            component <<= -excess_bits;
    }
}

/// The length of a vector of 15 bits, to within 0.5%.
std::uint32_t approximate_length(const Magnitudes& vector) {
    const auto [x, y, z] = vector;
    // The largest component plus 5/16 of the other two is within 9%.
    const std::uint32_t largest = std::ranges::max(vector);
    const std::uint32_t quarter_of_others = (x + y + z - largest) / 4;
    const std::uint32_t guess = largest + quarter_of_others + quarter_of_others / 4;
    const std::uint32_t squared_length = x * x + y * y + z * z;
    return (guess + squared_length / guess) / 2;
}

/// Scales a vector that is not 0 to a length of normal_one. One that lies along an axis gets exactly that length.
void normalise(Magnitudes& vector) {
    const bool is_along_axis = std::ranges::count(vector, 0U) == 2;
    if (is_along_axis) {
        std::ranges::replace(vector, std::ranges::max(vector), format::normal_one);
        return;
    }
    scale_to_15_bits(vector);
    constexpr unsigned fraction_bits = 15;
    constexpr std::uint32_t half = 1U << (fraction_bits - 1);
    const std::uint32_t factor = (format::normal_one << fraction_bits) / approximate_length(vector);
    for (std::uint32_t& component : vector)
        component = (component * factor + half) >> fraction_bits;
}

} // namespace

Plane derive_plane(const std::array<Triple, 4>& points) {
    const Triple direction = cross_product(vector_between(points[0], points[2]), vector_between(points[1], points[3]));
    if (direction == Triple{})
        return {};

    // The signs are put back afterwards, so that opposite faces get exactly opposite normals.
    Magnitudes magnitudes{};
    for (std::size_t axis = 0; axis < 3; ++axis)
        magnitudes[axis] = static_cast<std::uint32_t>(std::abs(direction[axis]));
    normalise(magnitudes);

    Plane plane{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto size = static_cast<std::int32_t>(magnitudes[axis]);
        plane.normal[axis] = direction[axis] < 0 ? -size : size;
        plane.distance += plane.normal[axis] * points[0][axis];
    }
    return plane;
}

} // namespace wild
