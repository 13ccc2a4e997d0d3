// Reads the fields that place an object: `position`, and one of `rotation`, `target` or the axes `i`, `j` and `k`.
#pragma once

#include "front/resolve/context.hpp"
#include "geometry/frame.hpp"

namespace wild {

/// Whether the fields give a `rotation` or any axis.
bool has_orientation(const FieldSet& fields);

/// Returns the frame within the parent's. A field that is absent, or has an error, keeps its default.
Frame read_frame(const FieldSet& fields, Report& report);

/// Stores the object's frame as its REF attribute, and makes the object that holds it its PARENT friend, if its type
/// has those. A `parent` field is a stored field, which replaces that friend afterwards.
void read_placement(ResolveContext& context, const SceneObject& object, const FieldSet& fields);

/// Reads a camera that stands directly in the Scene. It becomes the Scene's CAMERA attribute, and not an object.
void read_scene_camera(ResolveContext& context, const SceneObject& camera);

} // namespace wild
