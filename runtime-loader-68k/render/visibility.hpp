// Applies an arena's baked visibility: the set of faces that can be seen from the cell that the eye is in.
#pragma once

#include "render/groups.hpp"
#include "render/kernels.hpp"
#include "render/view.hpp"

namespace wild::engine {

/// Sets `is_occluded` and `visible_faces` in the shapes of a group that has baked visibility. All may show if the eye
/// is in no cell, or if the game has hidden, moved or deleted a sector that could be seen from there.
void apply_visibility(Group& group, const View& view);

/// Gives the faces that lack a bit in `visible_faces` the state of occluded ones, and takes it from all others.
void occlude_faces(std::span<FaceState> states, const format::U16* visible_faces);

} // namespace wild::engine
