// An action is a set of moves, each with a start and a duration. Playing it posts an event for each of those steps.
#pragma once

#include "core/calendar.hpp"

namespace wild::engine {

/// Carries out a BeginMove, EndMove or RepeatAction event.
void take_action_step(WildEngine& engine, const Event& event);

} // namespace wild::engine
