// The compact layout of meshes, which the loader expands into the ready layout. See <wild/format/expand.hpp>.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// The meshes of a graph that the compact layout can hold.
struct CompactMeshes {
    /// The values that expanding the records produces, in the order in which it does so.
    std::vector<ValueIndex> values;
    /// The records, then the empty record that ends them, padded to a multiple of 4 bytes.
    Bytes records;
    /// How many bytes are needed, from the start of the first value, to expand the records in place.
    std::size_t room = 0;
};

/// Encodes every mesh that can be expanded again exactly. `order` lists the graph's objects as `Graph::walk` does.
CompactMeshes compact_meshes(const Graph& graph, std::span<const ObjectIndex> order);

} // namespace wild
