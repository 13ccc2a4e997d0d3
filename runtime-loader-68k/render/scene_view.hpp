// From the world to the polygons that a window shows.
#pragma once

#include "render/renderer.hpp"

namespace wild::engine {

/// Clears the painter's clip, and draws there what the window's camera sees. Returns how many polygons the painter got.
WildU32 draw_scene(WildNode& window_node, WildPainter& painter);

/// Draws a sector at once, outside of any order, if it is in the renderer's view. This is for a sky.
void draw_alone(Shape& shape, const Lighting& lighting);

} // namespace wild::engine
