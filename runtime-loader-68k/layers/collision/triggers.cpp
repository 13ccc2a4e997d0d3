// Triggers: boxes that get a message when a node's origin enters or leaves them. Each node remembers the few triggers
// that it is in, and wild_touch compares those with where the node is.
#include "core/frames.hpp"
#include "core/objects.hpp"
#include "core/tree.hpp"
#include "layers/streaming/messages.hpp"

#include <algorithm>

namespace wild::engine::collision {
namespace {

/// The handles of the triggers that a node is in.
using EnteredTriggers = std::array<Long, 3>;
constexpr Long free_slot = 0;

/// What a node keeps for this layer.
struct TriggerState {
    static constexpr std::size_t first_long = 8;

    EnteredTriggers entered;
};

/// The layer's state: a list of the triggers that are not hidden, which runs through their `type_record`.
struct TriggerList {
    static constexpr LayerId id = LayerId::Collision;

    void* first;
    std::uint32_t stamp; ///< The engine's structure stamp when the list was made.
};

WildNode* first_trigger(WildEngine& engine) {
    auto& list = layer_of<TriggerList>(engine);
    if (list.stamp != engine.structure_stamp) {
        list.stamp = engine.structure_stamp;
        void** link = &list.first;
        WildNode* const world = engine.world;
        for (WildNode* node = world->child; node != nullptr; node = next_unless_hidden(node, world)) {
            if (node->type == type::Trigger && !node->is_hidden) {
                *link = node;
                link = &node->type_record;
            }
        }
        *link = nullptr;
    }
    return static_cast<WildNode*>(list.first);
}

bool trigger_contains(WildNode& trigger, const Longs& world_point) {
    const Pose& pose = world_pose(trigger);
    const auto* half_size = value_of<format::Vector>(trigger.object, tag::Size);
    const auto [x, y, z] = rotate_into(pose.axes, difference(world_point, pose.origin));
    return magnitude(x) <= half_size->x && magnitude(y) <= half_size->y && magnitude(z) <= half_size->z;
}

/// Sends a trigger a message on the next tick, with the handle of the node that has entered or left it.
void notify_trigger(Long trigger, Long message, const WildNode& node) {
    WildEngine& engine = *node.engine;
    const long status = tell(engine, static_cast<WildHandle>(trigger), 1, message, static_cast<Long>(node.handle));
    note_fault(world_of(engine), status);
}

/// A node also leaves a trigger that has been hidden, deleted or unloaded.
void leave_triggers(const WildNode& node, const Longs& position, EnteredTriggers& entered) {
    for (Long& handle : entered) {
        if (handle == free_slot)
            continue;
        WildNode* const trigger = wild_node_of(node.engine, static_cast<WildHandle>(handle));
        if (trigger != nullptr && !trigger->is_hidden && trigger_contains(*trigger, position))
            continue;
        notify_trigger(handle, WILD_MESSAGE_LEAVE, node);
        handle = free_slot;
    }
}

/// A node that has no free slot enters no further trigger.
void enter_if_inside(WildNode& trigger, const WildNode& node, const Longs& position, EnteredTriggers& entered) {
    const auto handle = static_cast<Long>(trigger.handle);
    const auto slot = std::ranges::find(entered, free_slot);
    if (slot == entered.end() || std::ranges::count(entered, handle) != 0)
        return;
    if (!trigger_contains(trigger, position))
        return;
    *slot = handle;
    notify_trigger(handle, WILD_MESSAGE_ENTER, node);
}

void enter_triggers(const WildNode& node, const Longs& position, EnteredTriggers& entered) {
    WildNode* trigger = first_trigger(*node.engine);
    for (; trigger != nullptr; trigger = static_cast<WildNode*>(trigger->type_record))
        enter_if_inside(*trigger, node, position, entered);
}

} // namespace
} // namespace wild::engine::collision

using namespace wild;
using namespace wild::engine;

void wild_touch(WildNode* node) {
    NodeState* const state = state_of(*node);
    if (state == nullptr)
        return;
    const Longs position = world_pose(*node).origin;
    collision::EnteredTriggers& entered = state->record<collision::TriggerState>().entered;
    collision::leave_triggers(*node, position, entered);
    collision::enter_triggers(*node, position, entered);
}
