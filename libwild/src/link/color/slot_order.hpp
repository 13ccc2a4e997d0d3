// Numbers the colours of a computed palette so that the scene is quick to paint.
#pragma once

#include "picture/quantize.hpp"

#include <map>

namespace wild {

/// The blitter's painter cuts a polygon only into the bitplanes in which its slot has a 1. So this gives the slots with
/// the fewest ones to the colours of the shades that weigh the most. Locked slots stay as they are.
std::vector<Rgb> order_slots(const Histogram& shades, std::span<const Rgb> palette,
                             const std::map<std::size_t, Rgb>& locks);

} // namespace wild
