// Simplifies a mesh by joining its points, which suits round and irregular shapes.
#pragma once

#include "geometry/mesh.hpp"

namespace wild::simplifier {

/// What collapsing may give up. Each method can remove more faces than the one before it.
enum class CollapseMethod : std::uint8_t {
    KeepColorBorders, ///< Collapses edges, but keeps the borders between colours and the seams of textures.
    KeepTopology,     ///< Collapses edges across those borders too, but keeps the mesh's components and holes.
    ClusterVertices,  ///< Merges all the vertices within each cell of a grid, whatever that does to the topology.
};

/// The result has the mesh's points and lines, and its faces are triangles. It has more than `triangles` if the method
/// can go no further. With `keeps_borders`, the open edges of the mesh stay as they are, unless its vertices are
/// clustered.
Mesh collapse(const Mesh& mesh, CollapseMethod method, std::size_t triangles, bool keeps_borders);

} // namespace wild::simplifier
