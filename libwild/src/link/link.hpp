// The stages that need the whole scene. Each changes a graph, and throws a Problem if it cannot.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// Gives a scene that has no camera one that sees all of it.
void frame_scene(Graph& graph);

} // namespace wild
