// A mesh as the arrays that a file holds: the ready layout.
#pragma once

#include "mesh.hpp"

#include <wild/graph.hpp>

namespace wild {

// Offsets into the arrays must stay positive as 16-bit words.
inline constexpr std::size_t most_points = 0x8000 / format::index_scale - 1;
inline constexpr std::size_t most_corners = 0x8000 / sizeof(format::Corner) - 1;
inline constexpr std::size_t most_faces = 0x8000 / sizeof(format::Face) - 1;
inline constexpr std::size_t most_face_corners = 255;

struct MeshArray {
    TypeId owner; ///< Sector, Nebula, Wire or Shell.
    Tag tag;
    Bytes bytes;
};

/// Edges are numbered as the faces first use them; those of no face follow. Throws a Problem past a limit.
std::vector<MeshArray> to_arrays(const Mesh& mesh);

/// A sector's mesh, with every edge named. Throws a Problem if the arrays do not fit together.
Mesh read_mesh(const Graph& graph, ObjectIndex sector);

} // namespace wild
