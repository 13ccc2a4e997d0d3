// Orders overlapping fragments as well as can be done without splitting any of them.
#pragma once

#include "link/order/occlusions.hpp"

namespace wild::static_order {

struct GreedyOrder {
    Group fragments;                   ///< In draw order, for an eye that is in front of every node's plane.
    std::vector<BspNode> nodes;        ///< Over `fragments`. Each comes before those that are nested in it.
    std::vector<std::size_t> mistakes; ///< The occlusions that this order gets wrong, by their indices.
};

/// The order with the fewest mistakes that a greedy search finds. The fragments' polygons must be filled in.
GreedyOrder order_greedily(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions);

} // namespace wild::static_order
