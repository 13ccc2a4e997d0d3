// The game cycle, which schedules turn-based play. It has a time of its own, apart from the engine's ticks. Each member
// has a time at which its next turn is due, and the earliest gets the turn. When that member is done, it says how much
// of the cycle's time its action has cost, which sets when it is due again.
#include "layers/rules/rules.hpp"
#include "layers/streaming/messages.hpp"

#include <algorithm>

namespace wild::engine::rules {
namespace {

/// In place of the handle of the member whose turn it is.
constexpr Long nobody = 0;

/// The cycle's state, which lies in the longs that the world saves.
struct Cycle {
    Long time;
    Long count;   ///< How many turns have been scheduled.
    Long current; ///< The handle of the member whose turn it is.
};

struct RulesLayer {
    static constexpr LayerId id = LayerId::Rules;

    Listener listener;
};

Cycle& cycle_of(const WildEngine& engine) {
    static_assert(sizeof(Cycle) == sizeof(World::saved_longs));
    return *reinterpret_cast<Cycle*>(world_of(engine).saved_longs.data());
}

bool is_member(const NodeState& state) {
    return (state.flags() & InCycle) != 0;
}

bool is_player(const NodeState& state) {
    return (state.flags() & IsPlayer) != 0;
}

bool has_turn(const WildNode& node) {
    return static_cast<WildHandle>(cycle_of(*node.engine).current) == node.handle;
}

/// Among members that are due at the same time, players come first, and then whichever was scheduled first.
bool is_due_before(const NodeState& a, const NodeState& b) {
    if (rules_state(a).turn_due != rules_state(b).turn_due)
        return rules_state(a).turn_due < rules_state(b).turn_due;
    if (is_player(a) != is_player(b))
        return is_player(a);
    return rules_state(a).turn_order < rules_state(b).turn_order;
}

/// Returns null if the cycle has no members that are loaded.
const NodeState* first_member_due(const WildEngine& engine) {
    const NodeState* first = nullptr;
    for (const NodeState* state = world_of(engine).states; state != nullptr; state = state->next)
        if (is_member(*state) && (first == nullptr || is_due_before(*state, *first)))
            first = state;
    return first;
}

/// Makes a member due after so much of the cycle's time.
void schedule_turn(NodeState& member, Long delay) {
    Cycle& cycle = cycle_of(*member.node->engine);
    ++cycle.count;
    rules_state(member).turn_due = plus(cycle.time, std::max<Long>(delay, 0));
    rules_state(member).turn_order = cycle.count;
}

/// Gives the turn to the member that is due first, or to nobody if the cycle has no members.
void start_next_turn(WildEngine& engine) {
    Cycle& cycle = cycle_of(engine);
    const NodeState* const member = first_member_due(engine);
    if (member == nullptr) {
        cycle.current = nobody;
        return;
    }
    cycle.current = static_cast<Long>(member->node->handle);
    cycle.time = std::max(cycle.time, rules_state(*member).turn_due);
    notify(*member->node, WILD_MESSAGE_TURN);
}

/// The cycle goes on when the member whose turn it is gets deleted or unloaded.
void on_delete(WildNode& node) {
    const World& world = world_of(node);
    if (node.handle != 0 && has_turn(node) && world.is_running && !world.is_restoring)
        start_next_turn(*node.engine);
}

/// That member must then not get its turn a second time when it returns.
bool is_lost_turn(const WildEngine& engine, const Event& event) {
    return event.kind == message_event && message_of(event) == WILD_MESSAGE_TURN &&
           event.to == static_cast<WildHandle>(cycle_of(engine).current);
}

/// A cycle that had run out of members starts again if the piece has some.
void on_piece_return(WildEngine& engine) {
    if (cycle_of(engine).current == nobody)
        start_next_turn(engine);
}

} // namespace

void plug_in_game_cycle(WildEngine& engine) {
    Listener& listener = layer_of<RulesLayer>(engine).listener;
    listener.on_delete = on_delete;
    add_listener(engine, listener);
    World& world = world_of(engine);
    world.is_dropped_on_leaving = is_lost_turn;
    world.on_piece_return = on_piece_return;
}

} // namespace wild::engine::rules

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::rules;

long wild_cycle_join(WildNode* node, long is_player) {
    NodeState* const state = state_of(*node);
    if (state == nullptr)
        return WILD_ERROR_MEMORY;
    if (!is_member(*state))
        schedule_turn(*state, 0);
    state->flags() |= InCycle;
    if (is_player != 0)
        state->flags() |= IsPlayer;
    else
        state->flags() &= ~IsPlayer;

    if (cycle_of(*node->engine).current == nobody)
        start_next_turn(*node->engine);
    return WILD_OK;
}

void wild_cycle_leave(WildNode* node) {
    if (known_state(*node) != nullptr)
        known_state(*node)->flags() &= ~InCycle;
    if (has_turn(*node))
        start_next_turn(*node->engine);
}

void wild_cycle_done(WildNode* node, long cost) {
    if (known_state(*node) == nullptr || !has_turn(*node))
        return;
    schedule_turn(*known_state(*node), static_cast<Long>(cost));
    start_next_turn(*node->engine);
}
