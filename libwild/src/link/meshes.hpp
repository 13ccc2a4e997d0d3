// Questions about the meshes of sectors that need no decoding of their arrays.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"

namespace wild {

/// Meshes with more faces than this in all would fill an Amiga's memory. Nothing optional is baked for them.
inline constexpr std::size_t most_stored_faces = 25'000;

/// Identifies a sector's mesh. A graph stores equal arrays once, so these are the addresses of its arrays.
using MeshKey = std::array<const void*, 8>;

MeshKey mesh_key(const Graph& graph, ObjectIndex sector);

/// The entries of a sector's FACES. There are none if it has no Shell.
std::span<const format::Face> faces_of(const Graph& graph, ObjectIndex sector);

/// The box around a sector's points, once a frame has taken them out of the sector's own.
Box box_of_points(const Graph& graph, ObjectIndex sector, const Frame& frame);

/// The sectors whose Shells are among the objects and have faces.
std::vector<ObjectIndex> sectors_with_faces(const Graph& graph, std::span<const ObjectIndex> objects);

/// Sorts sectors into lists of those that share a mesh, in the order of their first members.
std::vector<std::vector<ObjectIndex>> group_by_mesh(const Graph& graph, std::span<const ObjectIndex> sectors);

struct FaceCounts {
    std::size_t placed = 0;
    std::size_t stored = 0; ///< A mesh that sectors share counts once.
};

FaceCounts count_faces(const Graph& graph, std::span<const ObjectIndex> sectors);

} // namespace wild
