// Clips the faces that cross the border of a view.
#pragma once

#include "render/kernels.hpp"

namespace wild::engine {

/// The most spots that a polygon has while it is clipped: each of the near plane, the four sides of the guard band and
/// the four of the view can add some.
inline constexpr std::size_t most_clipped_spots = UINT8_MAX + 9 * most_crossings;

/// Finishes the polygon at which kernel_project() has stopped, and keeps it if anything is left of it. `scratch` has
/// room for most_clipped_spots.
void clip_polygon(ProjectJob& job, const WildRect& clip, WildSpot* scratch);

} // namespace wild::engine
