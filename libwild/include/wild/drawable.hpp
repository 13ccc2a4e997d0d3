// What a scene asks of the engine.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// Why the engine cannot show a scene, if it cannot.
Diagnostics check_drawable(const Graph& graph);
/// Whether a scene has squares, scripts, a sky or pieces that load by themselves, which the plain viewer leaves out.
bool needs_layers(const Graph& graph);

} // namespace wild
