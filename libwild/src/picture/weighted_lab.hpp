// The colour space in which palettes are chosen and matched: Oklab, with its two axes of hue stretched. With as few
// colours as the Amiga has, a wrong lightness passes for shading, but a wrong hue stands out.
#pragma once

#include "picture/color.hpp"

namespace wild {

/// How many times more a difference in hue counts than the same difference in lightness.
inline constexpr double lab_hue_weight = 2;

inline Lab to_weighted_lab(Rgb color) {
    return to_lab(color) * Lab(1, lab_hue_weight, lab_hue_weight);
}

inline Rgb from_weighted_lab(const Lab& color) {
    return from_lab(color / Lab(1, lab_hue_weight, lab_hue_weight));
}

} // namespace wild
