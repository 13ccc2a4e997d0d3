// Reduces the number of faces in a mesh.
#pragma once

#include "import/model.hpp"

namespace wild {

/// What simplifying may give up. Each method can remove more faces than the one before it.
enum class SimplifyMethod : std::uint8_t {
    KeepColorBorders, ///< Collapses edges, but keeps the borders between colours and the seams of textures.
    KeepTopology,     ///< Collapses edges across those borders too, but keeps the mesh's components and holes.
    ClusterVertices,  ///< Merges all the vertices within each cell of a grid, whatever that does to the topology.
    RemoveAllFaces    ///< Leaves only the lines and the loose points.
};

/// Simplifying stops as soon as it reaches either of the two targets.
struct SimplifySettings {
    SimplifyMethod method = SimplifyMethod::KeepColorBorders;
    double target_error = 0; ///< How far the surface may move, in units.
    double target_share = 0; ///< The share of the triangles to keep, from 0 to 1.
};

/// Returns a simpler mesh, whose faces are all triangles. Its positions, lines and loose points are unchanged.
ModelMesh simplify(const ModelMesh& mesh, const SimplifySettings& settings);

} // namespace wild
