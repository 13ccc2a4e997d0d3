// The built-in functions that the collision layer gives to scripts: `walk` and `sees`.
#include "core/frames.hpp"
#include "layers/collision/cast.hpp"
#include "layers/collision/vectors.hpp"
#include "layers/script/script_layer.hpp"
#include "layers/streaming/space.hpp"

#include <algorithm>

namespace wild::engine::collision {
namespace {

/// Moves a node along its Z axis, sliding along walls, keeping to the floor and setting off triggers. Returns whether
/// it met something. Where there is no floor, the node stays where it is, and that counts as meeting something.
bool walk(WildNode& node, Long distance, Long radius) {
    // The node's origin is at its feet. Its sphere floats half a radius above them, so that it clears low steps.
    const Pose& pose = world_pose(node);
    const Long centre_height = radius + radius / 2;
    WildVector centre{pose.origin[0], pose.origin[1] - centre_height, pose.origin[2]};

    const Words& forward = pose.axes[2];
    const WildVector step{round_2_14(multiply(forward[0], word(distance))), 0,
                          round_2_14(multiply(forward[2], word(distance)))};
    const bool has_met = wild_slide(node.engine, &centre, &step, radius, &node) != 0;

    const Long deepest_floor = 4 * radius + magnitude(distance);
    WildS32 floor_y;
    if (wild_floor(node.engine, &centre, deepest_floor, &node, &floor_y) == 0)
        return true;
    place_in_world(node, {centre.x, floor_y, centre.z});
    wild_touch(&node);
    return has_met;
}

/// Whether no face but the target's own lies between two nodes, at a height above their origins.
bool sees(WildNode& viewer, WildNode& target, Long height) {
    const Longs down{0, height, 0};
    const Longs from = difference(world_pose(viewer).origin, down);
    const Longs to = difference(world_pose(target).origin, down);
    if (magnitude_bits(difference(to, from)) >= long_cast)
        return false;
    WildHit hit;
    if (!cast({viewer.engine, &viewer}, from, to, hit))
        return true;
    return is_within(*hit.node, &target);
}

Long call_native(script::Native which, WildNode& /*self*/, WildNode* const* nodes, const WildS32* arguments) {
    if (which == script::Native::Sees)
        return sees(*nodes[0], *nodes[1], arguments[2]) ? 1 : 0;
    const Long distance = std::clamp<Long>(arguments[1], -longest_step, longest_step);
    const Long radius = std::clamp<Long>(arguments[2], smallest_radius, longest_step);
    return walk(*nodes[0], distance, radius) ? 1 : 0;
}

} // namespace
} // namespace wild::engine::collision

void wild_use_collision(WildEngine* engine) {
    wild::engine::set_natives(*engine, wild::script::Layer::Collision, wild::engine::collision::call_native);
}
