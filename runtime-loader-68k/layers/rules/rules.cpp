// The game cycle, ranged AI and directors. Messages go out a tick later, so that no chain of them can hold time still.
#include "layers/streaming/world.hpp"

#include <algorithm>
#include <tuple>

namespace wild::engine {
namespace {

void notify(const WildNode& node, Long message, Long value = 0) {
    note_fault(*node.engine->layers, tell(*node.engine, node.handle, 1, message, value));
}

/// The cycle's calendar is its members' next slices.
void next_slice(WildEngine& engine) {
    World& world = *engine.layers;
    const State* first = nullptr;
    const auto rank = [](const State& state) {
        return std::tuple(state.slice, (state.flags & State::IsPlayer) == 0, state.slice_order);
    };
    for (const State* state = world.states; state != nullptr; state = state->next)
        if ((state->flags & State::InCycle) != 0 && (first == nullptr || rank(*state) < rank(*first)))
            first = state;
    world.cycle.current = first != nullptr ? static_cast<Long>(first->node->handle) : 0;
    if (first != nullptr) {
        world.cycle.time = std::max(world.cycle.time, first->slice);
        notify(*first->node, WILD_MESSAGE_TURN);
    }
}

void ask_for_slice(State& state, Long cost) {
    World::Cycle& cycle = state.node->engine->layers->cycle;
    state.slice = plus(cycle.time, std::max<Long>(cost, 0));
    state.slice_order = ++cycle.count;
}

bool has_slice(const WildNode& node) {
    return static_cast<WildHandle>(node.engine->layers->cycle.current) == node.handle;
}

Long native(script::Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments) {
    using script::Native;
    switch (which) {
    case Native::Sense:
        return static_cast<Long>(wild_sense(nodes[0]));
    case Native::Range:
        wild_range(nodes[0], arguments[1]);
        return 0;
    case Native::Join:
        return wild_join(nodes[0], nodes[1]) == WILD_OK ? 1 : 0;
    case Native::Command:
        return static_cast<Long>(wild_command(&self, arguments[0], arguments[1]));
    case Native::Fight:
        return static_cast<Long>(wild_cycle_join(nodes[0], arguments[1]));
    case Native::Done:
        wild_cycle_done(nodes[0], arguments[1]);
        return 0;
    default:
        wild_cycle_leave(nodes[0]);
        return 0;
    }
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

void wild_use_rules(WildEngine* engine) {
    engine->layers->next_slice = next_slice;
    engine->layers->natives[raw(script::Layer::Rules)] = native;
}

long wild_cycle_join(WildNode* node, long is_player) {
    State* const state = state_of(*node);
    if (state == nullptr)
        return WILD_ERROR_MEMORY;
    if ((state->flags & State::InCycle) == 0)
        ask_for_slice(*state, 0);
    state->flags = (state->flags & ~State::IsPlayer) | State::InCycle | (is_player != 0 ? State::IsPlayer : 0);
    if (node->engine->layers->cycle.current == 0)
        next_slice(*node->engine);
    return WILD_OK;
}

void wild_cycle_leave(WildNode* node) {
    if (node->state != nullptr)
        node->state->flags &= ~State::InCycle;
    if (has_slice(*node))
        next_slice(*node->engine);
}

void wild_cycle_done(WildNode* node, long cost) {
    if (node->state == nullptr || !has_slice(*node))
        return;
    ask_for_slice(*node->state, static_cast<Long>(cost));
    next_slice(*node->engine);
}

long wild_sense(WildNode* node) {
    State* const state = state_of(*node);
    if (state != nullptr)
        state->flags |= State::Senses;
    return state != nullptr ? WILD_OK : WILD_ERROR_MEMORY;
}

void wild_range(WildNode* centre, long radius) {
    const Longs place = world_pose(*centre).origin;
    for (State* state = centre->engine->layers->states; state != nullptr; state = state->next) {
        if ((state->flags & State::Senses) == 0)
            continue;
        // A little further to fall asleep, so that one on the border does not flicker.
        const bool is_awake = (state->flags & State::Awake) != 0;
        if ((length_of(difference(world_pose(*state->node).origin, place)) <= radius + (is_awake ? radius / 8 : 0)) !=
            is_awake) {
            state->flags ^= State::Awake;
            notify(*state->node, is_awake ? WILD_MESSAGE_SLEEP : WILD_MESSAGE_WAKE);
        }
    }
}

long wild_join(WildNode* node, WildNode* director) {
    const auto home = [](const WildNode& each) {
        const Piece* const piece = piece_with(*each.engine->layers, each.handle);
        return piece != nullptr && piece->is_streamed ? piece : nullptr;
    };
    if (director != nullptr && home(*node) != home(*director))
        return WILD_ERROR_OBJECTS;
    State* const state = state_of(*node);
    if (state != nullptr)
        state->director = director != nullptr ? static_cast<Long>(director->handle) : 0;
    return state != nullptr ? WILD_OK : WILD_ERROR_MEMORY;
}

long wild_command(WildNode* director, long message, long value) {
    long count = 0;
    for (const State* state = director->engine->layers->states; state != nullptr; state = state->next) {
        if (static_cast<WildHandle>(state->director) == director->handle) {
            notify(*state->node, static_cast<Long>(message), static_cast<Long>(value));
            ++count;
        }
    }
    return count;
}
