// The compact layout of geometry, which core/expand.hpp and loader/expand.s turn back into the ready one.
#pragma once

#include <wild/graph.hpp>

namespace wild {

struct CompactMeshes {
    std::vector<ValueIndex> values; ///< The arrays that the records give, one after another.
    Bytes records;                  ///< With the one that ends them, and padded to a multiple of 4.
    std::size_t room = 0;           ///< From the first array: what expanding in place needs.
};

/// Takes the sectors whose arrays come back from a record byte for byte.
CompactMeshes compact_meshes(const Graph& graph, std::span<const ObjectIndex> order);

} // namespace wild
