// What the files of the rules layer share.
#pragma once

#include "layers/streaming/world.hpp"

namespace wild::engine::rules {

/// Sends a node a message. It arrives on the next tick, so that no chain of messages can keep time from passing.
void notify(const WildNode& node, Long message, Long value = 0);

/// Gives the turn to the member of the game cycle that is due first, or to nobody if the cycle has no members.
void start_next_turn(WildEngine& engine);

} // namespace wild::engine::rules
