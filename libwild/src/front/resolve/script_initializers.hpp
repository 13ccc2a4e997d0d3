// Resolves the object paths in the field `with`, which gives the initial values of a script's properties for one
// object, as in <alien script="Guard" with="health = 5, post = Town.Gate"/>.
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// Turns each path into a WITH friend of the object, so that it follows copies, links and parts as other friends do.
/// The stored text gets `self` in the path's place, and the script compiler takes each `self` for the next such friend.
void read_script_initializers(ResolveContext& context, const SceneObject& object, const FieldSet& fields);

} // namespace wild
