// Fog, which fades each slot of a palette into slot 0 in a few steps.
#pragma once

#include "link/color/shades.hpp"
#include "picture/quantize.hpp"

namespace wild {

/// Whether the scene has a `fog`.
bool has_fog(const Graph& graph);

/// The colours that these become on their way into the fog. Those of the last step are the background's own.
Histogram fogged_colors(const Histogram& colors, Rgb background);

/// Gives the owner of each palette its FOG_SLOTS.
void add_fog_slots(Graph& graph, const PalettesByOwner& palettes);

} // namespace wild
