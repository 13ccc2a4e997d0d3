// The names that objects get when a compiled scene is turned back into a source.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// Returns an object's name. If it has none, as after --strip, this makes one from its ID, such as "_1A2B3C4D".
std::string source_name(const Graph& graph, ObjectIndex object);

/// Returns an object's dotted path, as `Graph::path` does, but made of the names that `source_name` gives.
std::string source_path(const Graph& graph, ObjectIndex object);

} // namespace wild
