// Finds the sectors of a cluster that its baked order still gets wrong. They are left out of that order, and the engine
// then places them polygon by polygon, as it does a mover.
#pragma once

#include "link/order/occlusions.hpp"
#include "link/order/sector_tree.hpp"

namespace wild::static_order {

/// `sectors` are the cluster's whole sectors, and `occlusions` were sampled among them. Their part of the tree is its
/// last, from these numbers of leaves and nodes on. Returns indices into the sectors that were ordered.
std::vector<std::size_t> find_misfits(std::span<const Fragment> sectors, std::span<const Occlusion> occlusions,
                                      const SectorTree& tree, std::size_t first_leaf, std::size_t first_node);

} // namespace wild::static_order
