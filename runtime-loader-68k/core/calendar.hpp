// Events, and the clock that fires them in order.
//
// Each event belongs to the *calendar* of the node that it is for. A calendar is only a number: that of the node's
// arena, or 0 for the World. The events of all calendars are in one sorted list.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild_engine.h>

namespace wild::engine {

struct Motion;

/// A delay that never ends.
inline constexpr std::uint32_t endless = 0x7fffffff;

/// When an event fires. Events of one tick go by the tick at which they were posted, and then by `order`.
struct Moment {
    /// If an event is posted while another of the same calendar is firing, its order is the calendar's number plus 1,
    /// so that no order is 0. Any other event is *foreign*, and those count up from here. So the order of an arena's
    /// own events does not depend on what happens elsewhere.
    static constexpr std::uint32_t first_foreign_order = 0x10000;

    std::uint32_t time;
    std::uint32_t posted;
    std::uint32_t order;

    bool operator<(const Moment& other) const {
        if (time != other.time)
            return time < other.time;
        if (posted != other.posted)
            return posted < other.posted;
        return order < other.order;
    }
};

/// Saves store these numbers.
enum class EventKind : std::uint8_t {
    Call,         ///< Calls a handler of the game.
    BeginMove,    ///< Starts one move of an action.
    EndMove,      ///< Stops it.
    RepeatAction, ///< Plays a looping action again.
    FirstManaged, ///< The kinds from here on are for the engine's Manager to define.
};

struct Event {
    Event* next = nullptr;
    Moment at{};
    WildHandle to = 0;
    WildNode* node = nullptr; ///< The node with that handle. It is null if only the Manager can find it.
    EventKind kind = EventKind::Call;

    // For the Manager. The streaming layer keeps an urgency and the number of a message here.
    std::uint8_t manager_flags = 0;
    std::uint16_t manager_code = 0;

    // For a Call.
    Long value = 0;
    WildHandler handler = nullptr;

    // For the steps of an action.
    WildNode* action = nullptr;
    WildObject move{};
};

/// The time, and all that changes with it.
struct Clock {
    static constexpr std::uint32_t no_calendar = UINT32_MAX;

    std::uint32_t time = 0;               ///< In ticks.
    Moment fired{};                       ///< Every event before this has fired.
    std::uint32_t calendar = no_calendar; ///< The calendar whose event is firing.
    Event* events = nullptr;              ///< In the order in which they will fire.
    Motion* motions = nullptr;            ///< The moves that are running.
};

/// Posts a copy of an event, to fire after `delay` ticks. Returns false if there is no room.
bool post(WildEngine& engine, std::uint32_t delay, const Event& wanted);

/// Puts an event into a sorted list, after those with the same moment.
void insert(Event*& list, Event& event);

/// Fires the events that come before `end`, and brings the clock to its time.
void run_until(WildEngine& engine, const Moment& end);

/// Frees the events and motions of nodes that are deleted, and those of `action` unless that is null.
void cancel_steps(WildEngine& engine, const WildNode* action);

/// The same for one clock only, which need not be the engine's.
void cancel_steps_on(Clock& clock, WildEngine& engine, const WildNode* action);

/// A number of ticks that a game has given. A negative one counts as 0.
constexpr std::uint32_t to_ticks(long ticks) {
    return ticks > 0 ? static_cast<std::uint32_t>(ticks) : 0;
}

} // namespace wild::engine
