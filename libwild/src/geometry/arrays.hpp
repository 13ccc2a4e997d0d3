// A mesh as the arrays that a file holds: the ready layout.
#pragma once

#include "geometry/mesh.hpp"

#include <wild/graph.hpp>

namespace wild {

// Offsets into the arrays must stay positive as 16-bit words.
inline constexpr std::size_t most_points = 0x8000 / format::index_scale - 1;
inline constexpr std::size_t most_corners = 0x8000 / sizeof(format::Corner) - 1;
inline constexpr std::size_t most_faces = 0x8000 / sizeof(format::Face) - 1;
inline constexpr std::size_t most_face_corners = 255;

/// Those of a sector's FLAGS that the compiler sets.
inline constexpr std::uint32_t derived_flags =
    format::sector_one_sided | format::sector_ordered | format::sector_convex | format::sector_plain;

/// Numbers edges in the order in which they are first asked for, in either direction.
class EdgeTable {
public:
    explicit EdgeTable(std::size_t points) : newest_(points, none) {
        edges_.reserve(3 * points);
        older_.reserve(3 * points);
    }

    std::optional<std::size_t> find(std::uint32_t a, std::uint32_t b) const {
        for (std::uint32_t each = newest_[std::min(a, b)]; each != none; each = older_[each])
            if (edges_[each].a + edges_[each].b == a + b)
                return each;
        return std::nullopt;
    }

    std::size_t number(std::uint32_t a, std::uint32_t b) {
        if (const auto known = find(a, b))
            return *known;
        older_.push_back(std::exchange(newest_[std::min(a, b)], static_cast<std::uint32_t>(edges_.size())));
        edges_.push_back({a, b});
        return edges_.size() - 1;
    }

    std::vector<Edge>& edges() { return edges_; }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    std::vector<Edge> edges_;
    std::vector<std::uint32_t> newest_; ///< By an edge's lower point, and on through `older_`.
    std::vector<std::uint32_t> older_;
};

/// Whether the mesh is surely within the limits. Its named edges count as if they were no face's.
bool fits_one_sector(const Mesh& mesh);

std::vector<format::Branch> to_records(std::span<const Branch> branches);

struct MeshArray {
    TypeId owner; ///< Sector, Nebula, Wire or Shell.
    Tag tag;
    Bytes bytes;
};

/// Edges are numbered as the faces first use them; those of no face follow. Throws a Problem past a limit.
std::vector<MeshArray> to_arrays(const Mesh& mesh);

/// A sector's mesh, with every edge named. Throws a Problem if the arrays do not fit together.
Mesh read_mesh(const Graph& graph, ObjectIndex sector);

/// Whether a sector has faces, and holds nothing but its geometry.
bool is_plain(const Graph& graph, ObjectIndex sector);

/// The edges that its faces do not imply: those of no face, and those with flags.
std::vector<Edge> named_edges(const Mesh& mesh);

/// Of a mesh that has points.
format::Sphere bounds_of(const Mesh& mesh);
/// So that it holds all points.
format::Sphere widened(const format::Sphere& sphere, const Mesh& mesh);

} // namespace wild
