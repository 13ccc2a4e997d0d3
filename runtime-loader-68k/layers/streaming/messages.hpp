// Events that are addressed by handle, so that they can go to a piece which is not loaded.
//
// Such a piece keeps them as *mail*, and fires them when it returns. A *prompt* event cannot wait for that, so the
// piece has an *alarm* on the clock, which loads it in time.
#pragma once

#include "layers/streaming/world.hpp"

namespace wild::engine {

/// A numbered message for a node's script or for the plan's hook. Saves store this kind's number.
inline constexpr EventKind message_event = EventKind::FirstManaged;
inline constexpr EventKind alarm_event{raw(message_event) + 1};

enum class Urgency : std::uint8_t { CanWait, Prompt };

inline bool is_prompt(const Event& event) {
    return event.manager_flags == raw(Urgency::Prompt);
}

/// The number of the message that a message event carries.
inline std::uint16_t message_of(const Event& event) {
    return event.manager_code;
}

/// Posts a message. Returns WILD_OK or an error.
long tell(WildEngine& engine, WildHandle to, long delay, Long message, Long value, Urgency urgency = Urgency::CanWait);

/// Sets a piece's alarm for its first prompt event, or removes it if there is none or the piece is loaded.
void set_alarm(WildEngine& engine, const Piece& piece);

// These are the world's hooks as the engine's Manager.
void route_event(WildEngine& engine, Event& event);
void deliver_event(WildEngine& engine, const Event& event);
void cancel_waiting_steps(WildEngine& engine, const WildNode* action);

} // namespace wild::engine
