// What the files of the rules layer share.
#pragma once

#include "layers/streaming/world.hpp"

namespace wild::engine::rules {

/// This layer's bits in a node's flags.
enum Flag : Long {
    Senses = 2,    ///< wild_range() wakes it and puts it to sleep.
    Awake = 4,     ///< It is within range.
    InCycle = 8,   ///< It takes turns in the game cycle.
    IsPlayer = 16, ///< It is a player in that cycle.
};

/// What a node keeps for this layer.
struct RulesState {
    static constexpr std::size_t first_long = 5;

    Long director;   ///< The handle of its group's director, or 0.
    Long turn_due;   ///< The time of the game cycle at which its next turn is.
    Long turn_order; ///< How many turns had been scheduled before that one.
};

inline RulesState& rules_state(NodeState& state) {
    return state.record<RulesState>();
}

inline const RulesState& rules_state(const NodeState& state) {
    return state.record<RulesState>();
}

/// Sends a node a message. It arrives on the next tick, so that no chain of messages can keep time from passing.
void notify(const WildNode& node, Long message, Long value = 0);

/// Has the game cycle hear of nodes that are deleted, and of pieces that leave and return.
void plug_in_game_cycle(WildEngine& engine);

} // namespace wild::engine::rules
