// Checks the values in a file's graph. The structure around them has been checked while reading the image.
#pragma once

#include "geometry/mesh.hpp"

#include <wild/graph.hpp>
#include <wild/schema.hpp>

namespace wild {

/// Throws a Problem for the first object whose values have the wrong sizes or do not fit together. The dumps and the
/// engine use those values as sizes and indices, with no checks of their own.
void validate_values(const Graph& graph, const Schema& schema);

/// Whether an arena has no VISIBILITY, or one in which the engine finds all that it looks for.
bool has_valid_visibility(const Graph& graph, ObjectIndex arena);

/// Whether an arena or a shell has no BOX_TREE, or one whose leaves are among so many items.
bool has_valid_box_tree(const Graph& graph, ObjectIndex owner, std::size_t item_count);

/// Whether a sector's PARTS fit its mesh and its levels of detail. Throws a Problem if those cannot even be read.
bool has_valid_details(const Graph& graph, ObjectIndex sector, const Mesh& mesh);

/// Whether a scene or an arena has the FOG_SLOTS that its shades need, if the scene has any.
bool has_valid_fog(const Graph& graph, ObjectIndex owner);

} // namespace wild
