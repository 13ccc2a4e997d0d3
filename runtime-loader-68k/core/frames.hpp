// Where nodes are in the world. A node's world pose is composed from its parents' when it is asked for, and cached.
#pragma once

#include "core/engine.hpp"

namespace wild::engine {

/// The slow path of world_pose().
const Pose& composed_pose(WildNode& node);

/// A node's pose in the world's frame. This also brings the node's stamp up to date.
inline const Pose& world_pose(WildNode& node) {
    return node.parent->is_at_rest ? node.local : composed_pose(node);
}

/// Call this after changing a node's local pose.
[[gnu::always_inline]] inline void note_move(WildNode& node) {
    WildEngine& engine = *node.engine;
    ++engine.stamp;
    node.stamp = engine.stamp;
    if (node.has_moved || &node == engine.world)
        return;
    node.has_moved = true;
    node.is_at_rest = false;
    engine.structure_stamp = engine.stamp;
}

} // namespace wild::engine
