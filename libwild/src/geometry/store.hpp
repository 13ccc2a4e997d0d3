// Puts a mesh into the sectors of a graph.
#pragma once

#include "geometry/arrays.hpp"

namespace wild {

/// Replaces the arrays of these sectors.
void store_mesh(Graph& graph, const Mesh& mesh, std::span<const ObjectIndex> sectors);
/// The same for a mesh whose arrays are already encoded.
void store_arrays(Graph& graph, const Mesh& mesh, std::span<const MeshArray> arrays,
                  std::span<const ObjectIndex> sectors);

} // namespace wild
