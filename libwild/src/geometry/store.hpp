// Puts a mesh into the sectors of a graph.
#pragma once

#include "geometry/arrays.hpp"

namespace wild {

/// Gives all these sectors the same mesh, in place of the one that they have, and updates their flags and bounding
/// spheres to match. Throws a Problem if the mesh is over the limits of a sector.
void store_mesh(Graph& graph, const Mesh& mesh, std::span<const ObjectIndex> sectors);

/// The same as store_mesh, for a caller that has already got `arrays` from to_arrays(mesh).
void store_arrays(Graph& graph, const Mesh& mesh, std::span<const MeshArray> arrays,
                  std::span<const ObjectIndex> sectors);

} // namespace wild
