// Reads a Move, which animates one object either by commands (<set> and <add>) or by keyframes (<key>).
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// Stores the move's commands or keyframes, and its default duration and target. Its stored fields must be in the graph
/// already.
void read_move(ResolveContext& context, const SceneObject& move, const FieldSet& fields);

} // namespace wild
