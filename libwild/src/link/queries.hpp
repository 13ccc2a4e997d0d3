// Questions about a whole scene, which change nothing. Linking stores their answers in the file, and analyse/ asks
// them again to check or preview a finished scene. They are all that analyse/ needs of this folder.
#pragma once

#include "geometry/frame.hpp"

#include <wild/graph.hpp>

namespace wild {

/// A camera's frame for looking at `top`. It is that of the first camera within `top`, or else one that sees all of
/// it. `frames` are the scene's `world_frames`.
Frame view_of(const Graph& graph, std::span<const Frame> frames, ObjectIndex top);

/// The first object whose axes scale or shear it, which the engine cannot draw.
std::optional<ObjectIndex> first_stretched(const Graph& graph);

/// The entries of the scene's NEEDS, which say what the engine must have room for. The first is for the whole scene.
/// If there are streamed arenas, a second is for all that is outside them, and a third is enough for any one of them.
std::vector<format::Needs> needs_of(const Graph& graph);

} // namespace wild
