// Conversions between three colour spaces. Files and palettes hold sRGB. Light is added and averaged in linear RGB.
// Colours are compared in Oklab, where distance follows the difference that the eye sees.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// Red, green and blue in proportion to the intensity of light, where 1 is the brightest that a screen shows.
using Linear = glm::dvec3;

/// A colour in Björn Ottosson's Oklab: its lightness, its green-red axis and its blue-yellow axis.
using Lab = glm::dvec3;

/// Unpacks a colour into its sRGB red, green and blue, each from 0 to 1. The top byte is ignored.
glm::dvec3 channels_of(Rgb color);

/// Packs sRGB channels, which are clamped to the range from 0 to 1.
Rgb from_channels(const glm::dvec3& channels);

/// Removes sRGB's gamma, from channels that go from 0 to 1 or from a packed colour.
Linear to_linear(const glm::dvec3& channels);
Linear to_linear(Rgb color);

/// Applies sRGB's gamma. Channels that are out of range are clamped.
Rgb from_linear(const Linear& light);

Lab to_lab(Rgb color);
Rgb from_lab(const Lab& color);

inline double distance_squared(const Lab& a, const Lab& b) {
    const Lab difference = a - b;
    return difference.x * difference.x + difference.y * difference.y + difference.z * difference.z;
}

} // namespace wild
