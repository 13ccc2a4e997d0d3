// Encodes one mesh as a record of the compact layout.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// The four values that make up a mesh, in the order in which expanding a record produces them.
struct MeshValues {
    ValueIndex edges{};
    ValueIndex corners{};
    ValueIndex points{};
    ValueIndex faces{};

    std::array<ValueIndex, 4> all() const { return {edges, corners, points, faces}; }

    auto operator<=>(const MeshValues&) const = default;
};

/// Returns the mesh's record, with 0 in its `shared` field. Returns nothing unless expanding the record gives back the
/// four values byte for byte. It does not, for example, if the edges are not numbered in their order of first use.
std::optional<Bytes> encode_mesh_record(const Graph& graph, const MeshValues& mesh);

} // namespace wild
