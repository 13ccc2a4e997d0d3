// Takes apart and puts together colours that are packed into 32 bits, as $00RRGGBB or $AARRGGBB.
#pragma once

#include "geometry/mesh.hpp"

#include <bit>

namespace wild {

inline constexpr std::uint32_t red_shift = 16;
inline constexpr std::uint32_t green_shift = 8;
inline constexpr std::uint32_t blue_shift = 0;

constexpr Rgb pack_rgb(std::uint32_t red, std::uint32_t green, std::uint32_t blue) {
    return (red << red_shift) | (green << green_shift) | (blue << blue_shift);
}

constexpr std::uint8_t red_of(Rgb color) {
    return static_cast<std::uint8_t>(color >> red_shift);
}

constexpr std::uint8_t green_of(Rgb color) {
    return static_cast<std::uint8_t>(color >> green_shift);
}

constexpr std::uint8_t blue_of(Rgb color) {
    return static_cast<std::uint8_t>(color >> blue_shift);
}

constexpr Rgb without_alpha(std::uint32_t pixel) {
    return pixel & 0xffffffU;
}

/// Image libraries put alpha last, as $RRGGBBAA.
constexpr std::uint32_t argb_from_rgba(std::uint32_t rgba) {
    return std::rotr(rgba, 8);
}

constexpr std::uint32_t rgba_from_argb(std::uint32_t argb) {
    return std::rotl(argb, 8);
}

} // namespace wild
