// Adds a game's own types and properties, which its sources declare with <type> and <property>, to the schema.
#pragma once

#include "front/parse/document.hpp"

#include <wild/schema.hpp>

namespace wild {

/// `declarations` are Type and Property nodes. A type may be declared more than once, if always in the same way.
void declare_types(std::span<const Node* const> declarations, Schema& schema, Report& report);

} // namespace wild
