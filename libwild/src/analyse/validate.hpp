// Checks the values in a file's graph. The structure around them has been checked while reading the image.
#pragma once

#include <wild/graph.hpp>
#include <wild/schema.hpp>

namespace wild {

/// Throws a Problem for the first object whose values have the wrong sizes or do not fit together. The dumps and the
/// engine use those values as sizes and indices, with no checks of their own.
void validate_values(const Graph& graph, const Schema& schema);

/// Whether an arena has no VISIBILITY, or one in which the engine finds all that it looks for.
bool has_valid_visibility(const Graph& graph, ObjectIndex arena);

} // namespace wild
