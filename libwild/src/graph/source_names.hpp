// The names that objects have in a source that is dumped from a compiled scene.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// An object's name and path in a dumped source. Where a name is missing, as after --strip, the ID stands in.
std::string source_name(const Graph& graph, ObjectIndex object);
std::string source_path(const Graph& graph, ObjectIndex object);

} // namespace wild
