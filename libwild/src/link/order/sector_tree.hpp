// A draw order for the static sectors of an arena, for the painter's algorithm. It is a BSP tree, whose leaves are
// fragments: whole sectors where that will do, and otherwise sets of a sector's faces. Each sector stays one object.
//
// 1. Axis-aligned planes separate the sectors for as long as their boxes allow (gaps.hpp). That order is exact.
// 2. Sectors that no such plane separates form a *cluster*. Random rays find which of its faces hide which others
//    (occlusions.hpp), and it is ordered to get most of those right (greedy_order.hpp).
// 3. If too many are still wrong, a plane splits the cluster (split_search.hpp), and each side starts again at 1.
// 4. Sectors that are then still drawn wrongly are left to the engine (misfits.hpp), and the rest is ordered again.
#pragma once

#include "geometry/frame.hpp"
#include "link/order/fragment.hpp"

#include <functional>

namespace wild::static_order {

/// A sector that never moves within its arena.
struct StaticSector {
    std::function<Mesh()> load_mesh; ///< Called only for the sectors of a cluster, since decoding a mesh is slow.
    Frame frame;                     ///< Within the arena.
    Box box{};                       ///< In the arena's frame.
    bool may_cut = false;            ///< Whether its faces may be cut in two.
    std::size_t face_count = 0;
};

/// One step in dividing a sector. Step i moves what is in front of a plane out of one fragment, into fragment i + 1.
struct SectorSplit {
    std::size_t fragment; ///< The number of the fragment that is divided.
    SplitPlane by;        ///< In the arena's frame.
};

/// A leaf of the tree.
struct Leaf {
    std::size_t sector;   ///< An index into the sectors that were ordered.
    std::size_t fragment; ///< The number of one of that sector's fragments.
};

struct SectorTree {
    std::vector<Leaf> leaves;                     ///< In draw order, for an eye that is in front of every node's plane.
    std::vector<BspNode> nodes;                   ///< Over `leaves`. Each comes before those that are nested in it.
    std::vector<std::vector<SectorSplit>> splits; ///< For each sector. A sector that stays whole has none.
};

/// There must be at least one sector. Some may get no leaf.
SectorTree build_sector_tree(std::span<const StaticSector> sectors);

} // namespace wild::static_order
