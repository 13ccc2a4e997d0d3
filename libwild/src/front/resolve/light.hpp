// Reads a light's `spot`, which places the light on a point of a sector's mesh instead of at a `position`.
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// If the light has a `spot`, this gives it the point's position, and makes the point's sector its parent.
void read_light_spot(ResolveContext& context, const SceneObject& light, const FieldSet& fields);

} // namespace wild
