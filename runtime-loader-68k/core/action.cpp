// Plays actions, by posting the beginning and the end of each move to the calendar of the node that it moves.
#include "core/action.hpp"

#include "core/engine.hpp"
#include "core/objects.hpp"
#include "core/tree.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// The node that a move drives: its Target friend, or else the one of `targets` that its sector-id counts from 1.
WildNode* node_moved_by(const WildObject& move, WildNode& action, WildNode* const* targets) {
    WildObject target;
    if (wild_friend(&move, raw(tag::Target), &target) != 0)
        return node_made_from(target.head, &action);
    const auto* number = value_of<format::U16>(move, tag::SectorId);
    if (targets == nullptr || number == nullptr || *number == 0)
        return nullptr;
    return targets[*number - 1];
}

/// Returns false if there was no room for all the steps.
bool post_steps(WildNode& action, WildNode* const* targets) {
    WildObject move{};
    const auto post_step = [&](std::uint32_t delay, EventKind kind, WildNode& node) {
        return post(*action.engine, delay,
                    {.to = node.handle, .node = &node, .kind = kind, .action = &action, .move = move});
    };
    // A repetition needs the targets again.
    action.user = const_cast<WildNode**>(targets);

    std::uint32_t length = 0;
    for (long more = wild_child(&action.object, &move); more != 0; more = wild_brother(&move, &move)) {
        WildNode* const node = node_moved_by(move, action, targets);
        const auto* start = value_of<format::U32>(move, tag::Start);
        const auto* duration = value_of<format::U32>(move, tag::Duration);
        if (node == nullptr || start == nullptr || duration == nullptr)
            continue;
        const std::uint32_t end = std::min<std::uint32_t>(*start + *duration, endless);
        length = std::max(length, end);
        if (!post_step(*start, EventKind::BeginMove, *node))
            return false;
        if (end != endless && !post_step(end, EventKind::EndMove, *node))
            return false;
    }
    const bool repeats = has_flag(action.object, tag::Loop) && length != 0 && length != endless;
    return !repeats || post_step(length, EventKind::RepeatAction, action);
}

} // namespace

void take_action_step(WildEngine& engine, const Event& event) {
    if (event.kind == EventKind::BeginMove) {
        begin_motion(engine, event);
    } else if (event.kind == EventKind::EndMove) {
        engine.free_motions.release_if(engine.clock.motions, [&](const Motion& motion) {
            return motion.move.head == event.move.head && motion.action == event.action;
        });
    } else {
        post_steps(*event.node, static_cast<WildNode**>(event.node->user));
    }
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

void wild_action_stop(WildNode* action) {
    cancel_steps(*action->engine, action);
}

long wild_action_play(WildNode* action, WildNode* const* targets) {
    wild_action_stop(action);
    if (action->type == type::Action && post_steps(*action, targets))
        return WILD_OK;
    wild_action_stop(action);
    return WILD_ERROR_MEMORY;
}
