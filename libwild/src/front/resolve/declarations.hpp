// A game's own types.
#pragma once

#include "front/resolve/record.hpp"

namespace wild {

/// Adds to the schema the types that these Type nodes declare. A type may be declared again in just the same way.
void declare_types(std::span<const Node* const> declarations, Schema& schema, Report& report);

} // namespace wild
