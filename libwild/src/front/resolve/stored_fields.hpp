// Reads the fields that are stored just as they are written: each WILD_ATTRIBUTE and WILD_FRIEND of schema.def that has
// a word, and each field that a game declares. Their rows drive this code, so a new one needs no change here.
#pragma once

#include "front/resolve/context.hpp"

namespace wild {

/// Stores each such field of the object's type under its tag. An absent attribute gets its default, if it has one.
void read_stored_fields(ResolveContext& context, const SceneObject& object, const FieldSet& fields);

/// Saves space by removing the built-in flags that mean the same when they are absent as when they are 0.
void remove_attributes_that_are_zero(Graph& graph, ObjectIndex object);

} // namespace wild
