// Converts a Mesh to and from the arrays of big-endian records that a file holds, and gives the limits of those arrays.
//
// A sector keeps its arrays as attributes of three children: the Nebula has the points, the Wire the edges, and the
// Shell the faces. "Geometry" in docs/format.md describes the records.
#pragma once

#include "geometry/mesh.hpp"

#include <wild/graph.hpp>

namespace wild {

/// The 68000 indexes the arrays with signed 16-bit words, so every offset must be less than this.
inline constexpr std::size_t mesh_offset_limit = 0x8000;

// The most that one sector can hold.
inline constexpr std::size_t most_points = mesh_offset_limit / format::index_scale - 1;
inline constexpr std::size_t most_edges = mesh_offset_limit / sizeof(format::Edge) - 1;
inline constexpr std::size_t most_corners = mesh_offset_limit / sizeof(format::Corner) - 1;
inline constexpr std::size_t most_faces = mesh_offset_limit / sizeof(format::Face) - 1;

/// A face's record counts its corners in one byte.
inline constexpr std::size_t most_face_corners = 255;

/// The bits of a sector's FLAGS that the compiler works out, as opposed to those that a source gives.
inline constexpr std::uint32_t derived_flags =
    format::sector_one_sided | format::sector_ordered | format::sector_convex | format::sector_plain;

/// The attribute that holds an array for the levels of detail, and the one that holds it for the full mesh.
struct DetailTag {
    Tag detail;
    Tag full;
};

inline constexpr std::array detail_tags{
    DetailTag{tag::DetailPoints, tag::Points}, DetailTag{tag::DetailEdges, tag::Edges},
    DetailTag{tag::DetailCorners, tag::Corners}, DetailTag{tag::DetailFaces, tag::Faces}};

/// Whether the mesh is sure to be within the limits. The test is quick and conservative: it counts an edge for every
/// corner, and one more for every entry of Mesh::edges.
bool fits_one_sector(const Mesh& mesh);

/// One encoded array, and the attribute in which a sector keeps it.
struct MeshArray {
    TypeId owner; ///< The type of the object that has the attribute: Sector, Nebula, Wire or Shell.
    Tag tag;
    Bytes bytes;
};

/// Encodes a mesh and its bounding sphere. Throws a Problem if the mesh is over a limit.
std::vector<MeshArray> to_arrays(const Mesh& mesh);

/// Encodes a mesh as DETAIL_POINTS and the other arrays of levels of detail. Its colours must be among `colors`.
std::vector<MeshArray> to_detail_arrays(const Mesh& mesh, std::span<const format::U32> colors);

/// Encodes branches as the entries of a BRANCHES attribute.
std::vector<format::Branch> to_records(std::span<const Branch> branches);
std::vector<Branch> from_records(std::span<const format::Branch> branches);

/// Decodes a sector's mesh. Its Mesh::edges lists every edge, including the sides of faces. Throws a Problem if the
/// arrays are not consistent with each other.
Mesh read_mesh(const Graph& graph, ObjectIndex sector);

/// The same for the one mesh that holds all of a sector's levels of detail. It has no branches.
Mesh read_detail_mesh(const Graph& graph, ObjectIndex sector);

/// Whether a sector has faces, and no children but its Nebula, Wire and Shell. See format::sector_plain.
bool is_plain(const Graph& graph, ObjectIndex sector);

/// The entries of Mesh::edges that the faces do not imply: those that belong to no face, and those that have flags.
std::vector<Edge> explicit_edges(const Mesh& mesh);

/// A bounding sphere about the centre of the mesh's bounding box. The mesh must have points.
format::Sphere bounds_of(const Mesh& mesh);

/// The sphere with its radius increased, where necessary, to hold every point of the mesh. Throws a Problem if the
/// radius is then too large.
format::Sphere widened(const format::Sphere& sphere, const Mesh& mesh);

} // namespace wild
