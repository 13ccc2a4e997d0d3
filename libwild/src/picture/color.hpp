// Colour spaces. Rgb is sRGB; light adds up in linear values; and distances in Oklab are as the eye judges them.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

using Linear = glm::dvec3;
using Lab = glm::dvec3;

/// Red, green and blue from 0 to 1, and back.
glm::dvec3 channels_of(Rgb color);
Rgb from_channels(const glm::dvec3& channels);

Linear to_linear(const glm::dvec3& channels);
Linear to_linear(Rgb color);
Rgb from_linear(const Linear& light);

/// Björn Ottosson's Oklab.
Lab to_lab(Rgb color);
Rgb from_lab(const Lab& color);

inline double distance_squared(const Lab& a, const Lab& b) {
    const Lab d = a - b;
    return d.x * d.x + d.y * d.y + d.z * d.z;
}

} // namespace wild
