// Shade ramps. A ramp gives the palette slot in which to draw a colour at each level of light, so the engine shades
// a face with one look-up.
#pragma once

#include "link/color/face_colors.hpp"

namespace wild {

/// Palettes, by the object that has each: the scene, or an arena that is a level with a palette of its own.
using PalettesByOwner = std::map<ObjectIndex, std::vector<Rgb>>;

/// A colour at one level of light. Level 0 is the darkest, and the last of the format's levels is the colour itself.
Rgb shade_at_level(Rgb color, std::size_t level);

/// Gives the owner of each palette its SHADES, and puts the number of its ramp in every entry of COLORS. A colour has
/// the same ramp number in all palettes.
void add_shade_ramps(Graph& graph, const FaceColors& colors, const PalettesByOwner& palettes);

} // namespace wild
