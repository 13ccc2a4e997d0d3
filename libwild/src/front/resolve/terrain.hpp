// Reads a Terrain, which is a square height field that is coloured in bands by height.
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// Stores the terrain's HEIGHTS, COLORS and BANDS. Its stored fields must be in the graph already.
void read_terrain(ResolveContext& context, const SceneObject& terrain, const FieldSet& fields);

} // namespace wild
