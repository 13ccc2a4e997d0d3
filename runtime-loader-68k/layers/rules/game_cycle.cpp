// The game cycle, which schedules turn-based play. It has a time of its own, apart from the engine's ticks. Each member
// has a time at which its next turn is due, and the earliest gets the turn. When that member is done, it says how much
// of the cycle's time its action has cost, which sets when it is due again.
#include "layers/rules/rules.hpp"

#include <algorithm>

namespace wild::engine::rules {
namespace {

/// In place of the handle of the member whose turn it is.
constexpr Long nobody = 0;

World::Cycle& cycle_of(const WildEngine& engine) {
    return engine.layers->cycle;
}

bool is_member(const State& state) {
    return (state.flags & State::InCycle) != 0;
}

bool is_player(const State& state) {
    return (state.flags & State::IsPlayer) != 0;
}

bool has_turn(const WildNode& node) {
    return static_cast<WildHandle>(cycle_of(*node.engine).current) == node.handle;
}

/// Among members that are due at the same time, players come first, and then whichever was scheduled first.
bool is_due_before(const State& a, const State& b) {
    if (a.slice != b.slice)
        return a.slice < b.slice;
    if (is_player(a) != is_player(b))
        return is_player(a);
    return a.slice_order < b.slice_order;
}

/// Returns null if the cycle has no members that are loaded.
const State* first_member_due(const WildEngine& engine) {
    const State* first = nullptr;
    for (const State* state = engine.layers->states; state != nullptr; state = state->next)
        if (is_member(*state) && (first == nullptr || is_due_before(*state, *first)))
            first = state;
    return first;
}

/// Makes a member due after so much of the cycle's time.
void schedule_turn(State& member, Long delay) {
    World::Cycle& cycle = cycle_of(*member.node->engine);
    ++cycle.count;
    member.slice = plus(cycle.time, std::max<Long>(delay, 0));
    member.slice_order = cycle.count;
}

} // namespace

void start_next_turn(WildEngine& engine) {
    World::Cycle& cycle = cycle_of(engine);
    const State* const member = first_member_due(engine);
    if (member == nullptr) {
        cycle.current = nobody;
        return;
    }
    cycle.current = static_cast<Long>(member->node->handle);
    cycle.time = std::max(cycle.time, member->slice);
    notify(*member->node, WILD_MESSAGE_TURN);
}

} // namespace wild::engine::rules

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::rules;

long wild_cycle_join(WildNode* node, long is_player) {
    State* const state = state_of(*node);
    if (state == nullptr)
        return WILD_ERROR_MEMORY;
    if (!is_member(*state))
        schedule_turn(*state, 0);
    state->flags |= State::InCycle;
    if (is_player != 0)
        state->flags |= State::IsPlayer;
    else
        state->flags &= ~State::IsPlayer;

    if (cycle_of(*node->engine).current == nobody)
        start_next_turn(*node->engine);
    return WILD_OK;
}

void wild_cycle_leave(WildNode* node) {
    if (node->state != nullptr)
        node->state->flags &= ~State::InCycle;
    if (has_turn(*node))
        start_next_turn(*node->engine);
}

void wild_cycle_done(WildNode* node, long cost) {
    if (node->state == nullptr || !has_turn(*node))
        return;
    schedule_turn(*node->state, static_cast<Long>(cost));
    start_next_turn(*node->engine);
}
