// Applies an arena's baked visibility: the set of faces that can be seen from the cell that the eye is in.
#pragma once

#include "render/groups.hpp"
#include "render/kernels.hpp"
#include "render/view.hpp"

namespace wild::engine {

/// Sets `is_occluded` and `visible_faces` in the shapes of a group that has baked visibility. All may show if the eye
/// is in no cell, or if the game has hidden, moved or deleted a sector that could be seen from there.
void apply_visibility(Group& group, const View& view);

/// The shape's `visible_faces`, or null if they do not hold for this view. They are baked only for the levels of detail
/// that a view of the usual width needs.
inline const format::U16* visible_faces_of(const Shape& shape, const View& view) {
    if (shape.is_stand_in)
        return nullptr;
    if (shape.details != nullptr &&
        (!view.is_simplified || view.across.focal_length > Word{format::detail_focal_length}))
        return nullptr;
    return shape.visible_faces;
}

/// Gives the faces that lack a bit in `visible_faces` the state of occluded ones, and takes it from all others. The
/// states start at the face with the number `first`.
void occlude_faces(std::span<FaceState> states, const format::U16* visible_faces, std::uint16_t first);

} // namespace wild::engine
