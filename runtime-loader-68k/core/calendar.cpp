// Posts events and fires them. Time jumps from one event to the next, and the motions follow it.
#include "core/calendar.hpp"

#include "core/action.hpp"
#include "core/engine.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

void fire(WildEngine& engine, const Event& event) {
    const bool has_lost_node = event.kind == EventKind::Call && event.node == nullptr;
    if (event.kind >= EventKind::FirstManaged || has_lost_node) {
        engine.manager->deliver(engine, event);
        return;
    }
    const Busy busy(engine);
    if (event.kind == EventKind::Call)
        event.handler(event.node, event.value);
    else
        take_action_step(engine, event);
}

void advance_to(WildEngine& engine, std::uint32_t time) {
    if (time == engine.clock.time)
        return;
    engine.clock.time = time;
    for (const Motion* motion = engine.clock.motions; motion != nullptr; motion = motion->next)
        apply_motion(*motion, time);
}

} // namespace

void insert(Event*& list, Event& event) {
    Event** link = &list;
    while (*link != nullptr && !(event.at < (*link)->at))
        link = &(*link)->next;
    event.next = *link;
    *link = &event;
}

bool post(WildEngine& engine, std::uint32_t delay, const Event& wanted) {
    Event* const event = engine.free_events.take();
    if (event == nullptr)
        return false;
    Clock& clock = engine.clock;
    *event = wanted;
    event->at.time = clock.time + std::min(delay, endless);
    event->at.posted = clock.time;

    const bool is_foreign = arena_number(wanted.to) != clock.calendar;
    if (is_foreign) {
        event->at.order = Moment::first_foreign_order + engine.foreign_events;
        ++engine.foreign_events;
    } else {
        event->at.order = clock.calendar + 1;
    }

    if (is_foreign && engine.manager != nullptr)
        engine.manager->route(engine, *event);
    else
        insert(clock.events, *event);
    return true;
}

void run_until(WildEngine& engine, const Moment& end) {
    Clock& clock = engine.clock;
    const std::uint32_t outer_calendar = clock.calendar;
    while (clock.events != nullptr && clock.events->at < end) {
        // The record is freed first, so that a handler can always post its own successor.
        const Event event = *clock.events;
        engine.free_events.give(clock.events);
        clock.events = event.next;

        advance_to(engine, event.at.time);
        clock.fired = std::max(clock.fired, event.at);
        clock.calendar = arena_number(event.to);
        fire(engine, event);
    }
    clock.calendar = outer_calendar;
    advance_to(engine, end.time);
}

void cancel_steps_on(Clock& clock, WildEngine& engine, const WildNode* action) {
    const auto is_cancelled = [action](const auto& step) {
        if (step.node != nullptr && !step.node->is_alive)
            return true;
        return step.action != nullptr && (step.action == action || !step.action->is_alive);
    };
    engine.free_events.release_if(clock.events, is_cancelled);
    engine.free_motions.release_if(clock.motions, is_cancelled);
}

void cancel_steps(WildEngine& engine, const WildNode* action) {
    cancel_steps_on(engine.clock, engine, action);
    if (engine.manager != nullptr)
        engine.manager->cancel(engine, action);
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_post(WildNode* node, long delay, WildHandler handler, long value) {
    if (!node->is_alive || handler == nullptr)
        return WILD_ERROR_OBJECTS;
    const Event event{.to = node->handle, .node = node, .value = static_cast<Long>(value), .handler = handler};
    return post(*node->engine, to_ticks(delay), event) ? WILD_OK : WILD_ERROR_MEMORY;
}

void wild_frame_move(WildEngine* engine, long ticks) {
    if (engine->is_paused || engine->busy != 0)
        return;
    const std::uint32_t end = engine->clock.time + to_ticks(ticks);
    run_until(*engine, {.time = end, .posted = UINT32_MAX, .order = 0});
    engine->clock.fired = {.time = end, .posted = end, .order = Moment::first_foreign_order + engine->foreign_events};
}

void wild_pause(WildEngine* engine, long paused) {
    engine->is_paused = paused != 0;
}

WildU32 wild_time(const WildEngine* engine) {
    return engine->clock.time;
}
