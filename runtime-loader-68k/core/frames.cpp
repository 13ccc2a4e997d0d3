// Moves nodes, and tells where they are.
#include "core/frames.hpp"

#include "core/kernels.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A pose has its axes in 2.14, and a WildRef in 16.16.
[[gnu::noinline]] void set_ref_axis(WildVector& vector, const Words& axis) {
    vector = {4 * axis[0], 4 * axis[1], 4 * axis[2]};
}

[[gnu::noinline]] format::Vector to_format(const WildVector& vector) {
    return {static_cast<Long>(vector.x), static_cast<Long>(vector.y), static_cast<Long>(vector.z)};
}

} // namespace

const Pose& composed_pose(WildNode& node) {
    const Pose& outer = world_pose(*node.parent);
    node.stamp = std::max(node.stamp, node.parent->stamp);
    if (node.world_stamp != node.stamp) {
        node.world_stamp = node.stamp;
        node.world = compose(outer, node.local);
    }
    return node.world;
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

void wild_node_place(WildNode* node, long x, long y, long z) {
    node->local.origin = {static_cast<Long>(x), static_cast<Long>(y), static_cast<Long>(z)};
    note_move(*node);
}

void wild_node_turn(WildNode* node, long x, long y, long z) {
    note_move(*node);
    kernel_turn(&node->local.axes, static_cast<Long>(x), static_cast<Long>(y), static_cast<Long>(z));
}

void wild_node_ref(WildNode* node, WildRef* ref) {
    const Pose& pose = world_pose(*node);
    ref->o = {pose.origin[0], pose.origin[1], pose.origin[2]};
    set_ref_axis(ref->i, pose.axes[0]);
    set_ref_axis(ref->j, pose.axes[1]);
    set_ref_axis(ref->k, pose.axes[2]);
}

void wild_node_set_ref(WildNode* node, const WildRef* ref) {
    set_pose(node->local, {to_format(ref->o), to_format(ref->i), to_format(ref->j), to_format(ref->k)});
    node->local.axes = orthonormalized(node->local.axes);
    note_move(*node);
}
