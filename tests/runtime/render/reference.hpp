// Compares the renderer's picture with that of a floating-point z-buffer.
#pragma once

#include "engine.hpp"

namespace wild::test {

/// Gives a node a frame, rounded as a file would have it.
void set_frame(WildNode* node, const Frame& frame);

/// Draws the scene's view, and returns the share of its pixels that are wrong. A pixel is right if the z-buffer shows
/// its colour anywhere in it or in its eight neighbours. The z-buffer has `subsamples` samples each way to a pixel, so
/// that it does not miss faces that are thinner than one. `graph` is what the scene was made from.
double share_of_wrong_pixels(const Graph& graph, RunningScene& scene, int subsamples = 5);
/// The same for a window of any engine. Its terrain is taken at the level of detail that the renderer has chosen.
double share_of_wrong_pixels(const Graph& graph, WildEngine* engine, WildNode* view, int subsamples);

} // namespace wild::test
