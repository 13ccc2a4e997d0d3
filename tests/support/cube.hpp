// The corners and sides of a cube, for tests that make their own geometry.
#pragma once

#include <glm/vec3.hpp>

#include <array>

namespace wild::test {

/// Returns a corner of the cube from 0 to 1. Bits 0, 1 and 2 of the corner's number are its X, Y and Z.
inline glm::dvec3 unit_cube_corner(int number) {
    return {number & 1, number >> 1 & 1, number >> 2 & 1};
}

/// The numbers of each side's corners, in the order that makes the side face outwards.
inline constexpr std::array<std::array<int, 4>, 6> unit_cube_sides{{
    {0, 2, 3, 1}, // Z = 0
    {4, 5, 7, 6}, // Z = 1
    {0, 1, 5, 4}, // Y = 0
    {2, 6, 7, 3}, // Y = 1
    {0, 4, 6, 2}, // X = 0
    {1, 3, 7, 5}, // X = 1
}};

} // namespace wild::test
