// Fits a scene to the frame rates that it asks for.
#pragma once

#include "link/link.hpp"

namespace wild {

/// Does the work of `complete_scene`, with the plan that gives up the least to reach each `fps`. It reports those that
/// cannot be reached, and lists the others in the scene's `frame_rates`.
void complete_and_fit(Compiled& scene, const PreparedScene& prepared, const LinkOptions& options, ObjectReport& report);

} // namespace wild
