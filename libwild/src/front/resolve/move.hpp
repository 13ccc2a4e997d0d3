// Reads a Move, which animates one object either by commands (<set> and <add>) or by keyframes (<key>).
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// Stores the move's commands or keyframes. The default duration is the tick of the last key, or endless if there are
/// no keys. The default target is the object that holds its action. Call this after the move's plain fields have been
/// stored.
void read_move(ResolveContext& context, const SceneObject& move, const FieldSet& fields);

} // namespace wild
