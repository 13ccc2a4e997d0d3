#include <wild/format/format.hpp>
#include <wild/format/plane.hpp>

#include <algorithm>

namespace wild {
namespace {

/// The line between two points, shortened if a 16-bit multiply could not take it.
Triple line(const Triple& from, const Triple& to) {
    Triple result{to[0] - from[0], to[1] - from[1], to[2] - from[2]};
    if (std::ranges::any_of(result, [](std::int32_t part) { return part < INT16_MIN || part > INT16_MAX; }))
        for (std::int32_t& part : result)
            part >>= 1;
    return result;
}

/// Scales sizes, not all 0, to a length of normal_one.
void normalise(std::array<std::uint32_t, 3>& sizes) {
    const std::uint32_t largest = std::ranges::max(sizes);
    if (std::ranges::count(sizes, 0U) == 2) {
        std::ranges::replace(sizes, largest, format::normal_one);
        return;
    }
    const int excess = 32 - std::countl_zero(largest) - 15;
    std::uint32_t square = 0;
    for (std::uint32_t& size : sizes) {
        size = excess > 0 ? size >> excess : size << -excess;
        square += size * size;
    }
    // A guess at the length that is within 9%, and one step of Newton's method.
    const std::uint32_t most = std::ranges::max(sizes);
    const std::uint32_t quarter = (sizes[0] + sizes[1] + sizes[2] - most) / 4;
    const std::uint32_t guess = most + quarter + quarter / 4;
    const std::uint32_t factor = (1U << 29U) / ((guess + square / guess) / 2);
    for (std::uint32_t& size : sizes)
        size = (2 * size * factor + 0x8000) >> 16U;
}

} // namespace

Plane derive_plane(const std::array<Triple, 4>& points) {
    const Triple u = line(points[0], points[2]);
    const Triple v = line(points[1], points[3]);
    const Triple cross{u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]};
    std::array<std::uint32_t, 3> sizes{};
    std::ranges::transform(cross, sizes.begin(),
                           [](std::int32_t part) { return static_cast<std::uint32_t>(part < 0 ? -part : part); });
    Plane plane{};
    if ((sizes[0] | sizes[1] | sizes[2]) == 0)
        return plane;
    normalise(sizes);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        plane.normal[axis] = static_cast<std::int32_t>(sizes[axis]) * (cross[axis] < 0 ? -1 : 1);
        plane.distance += plane.normal[axis] * points[0][axis];
    }
    return plane;
}

} // namespace wild
