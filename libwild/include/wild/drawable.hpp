// Tells whether the engine can draw a scene, and which of its layers that takes.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// Returns nothing if the engine can draw the scene, and otherwise one error with the first reason why it cannot.
/// A valid file may still be refused: for example a part, a piece, or a scene in which an object's axes scale it.
Diagnostics check_drawable(const Graph& graph);

/// Returns whether the scene has a world laid out in squares, scripts, a sky, or arenas that load as the camera nears
/// them. The viewer `wildworld` has the layers for those features, and the smaller `wildview` does not.
bool needs_layers(const Graph& graph);

} // namespace wild
