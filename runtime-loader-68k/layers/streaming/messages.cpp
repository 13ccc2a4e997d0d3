// Routes events to the clock or to a piece's mail, and delivers those that the core cannot.
#include "layers/streaming/messages.hpp"

#include "core/objects.hpp"
#include "layers/streaming/loading.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

long send(WildEngine& engine, long delay, Event event) {
    if (!is_world(engine) || event.to == 0 || arena_number(event.to) > world_of(engine).pieces.size())
        return WILD_ERROR_OBJECTS;
    event.node = wild_node_of(&engine, event.to);
    return post(engine, to_ticks(delay), event) ? WILD_OK : WILD_ERROR_MEMORY;
}

void add_to_mail(WildEngine& engine, Piece& piece, Event& event) {
    // Only loading the piece frees its mail, so that must happen while there are events left to load it with.
    std::size_t letters = 0;
    for (const Event* each = piece.mail; each != nullptr; each = each->next)
        ++letters;
    if (letters > 2 * std::size_t{world_of(engine).plan->spare})
        event.manager_flags = raw(Urgency::Prompt);
    insert(piece.mail, event);
    if (is_prompt(event))
        set_alarm(engine, piece);
}

/// Loads a piece whose alarm has fired. If there is no room, it unloads others that only an alarm had brought.
void wake(WildEngine& engine, Piece& piece) {
    World& world = world_of(engine);
    long status = load_piece(engine, piece, CatchUp::Yes);
    for (const Piece& other : world.pieces) {
        if (status != WILD_ERROR_MEMORY)
            break;
        if (other.is_woken && wild_piece_unload(&engine, handle_of(world, other)) == WILD_OK)
            status = load_piece(engine, piece, CatchUp::Yes);
    }
    note_fault(world, status);
    piece.is_woken = status == WILD_OK;
}

void deliver_message(WildNode& node, const Event& event) {
    const World& world = world_of(node);
    if (world.offer_message != nullptr && world.offer_message(node, message_of(event), event.value))
        return;
    if (world.plan->on_message != nullptr)
        world.plan->on_message(&node, message_of(event), event.value);
}

} // namespace

long tell(WildEngine& engine, WildHandle to, long delay, Long message, Long value, Urgency urgency) {
    return send(engine, delay,
                {.to = to,
                 .kind = message_event,
                 .manager_flags = raw(urgency),
                 .manager_code = static_cast<std::uint16_t>(message),
                 .value = value});
}

void set_alarm(WildEngine& engine, const Piece& piece) {
    World& world = world_of(engine);
    Event*& events = present_clock(engine).events;
    const WildHandle handle = handle_of(world, piece);
    engine.free_events.release_if(events,
                                  [&](const Event& event) { return event.kind == alarm_event && event.to == handle; });

    Moment due = piece.due;
    for (const Event* event = piece.mail; event != nullptr; event = event->next)
        if (is_prompt(*event) && (!is_set(due) || event->at < due))
            due = event->at;
    if (piece.node != nullptr || !is_set(due))
        return;

    Event* const alarm = engine.free_events.take();
    if (alarm == nullptr) {
        note_fault(world, WILD_ERROR_MEMORY);
        return;
    }
    *alarm = {.at = due, .to = handle, .kind = alarm_event};
    insert(events, *alarm);
}

void route_event(WildEngine& engine, Event& event) {
    // What a piece posts to others while it catches up cannot arrive before the present.
    Clock& present = present_clock(engine);
    event.at.posted = present.time;
    event.at.time = std::max(event.at.time, present.time);

    Piece* const piece = piece_with(world_of(engine), event.to);
    if (piece == nullptr || piece->node != nullptr || event.node != nullptr)
        insert(present.events, event);
    else if (piece->is_deleted)
        engine.free_events.give(&event);
    else
        add_to_mail(engine, *piece, event);
}

void deliver_event(WildEngine& engine, const Event& event) {
    if (event.kind == alarm_event) {
        wake(engine, *piece_with(world_of(engine), event.to));
        return;
    }
    WildNode* const node = event.node != nullptr ? event.node : wild_node_of(&engine, event.to);
    if (node == nullptr)
        return;
    const Busy busy(engine);
    if (event.kind == EventKind::Call)
        event.handler(node, event.value);
    else
        deliver_message(*node, event);
}

void cancel_waiting_steps(WildEngine& engine, const WildNode* action) {
    if (Clock* const waiting = world_of(engine).waiting_clock)
        cancel_steps_on(*waiting, engine, action);
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_send(WildEngine* engine, WildHandle to, long delay, WildHandler handler, long value, long prompt) {
    if (handler == nullptr)
        return WILD_ERROR_OBJECTS;
    const Urgency urgency = prompt != 0 ? Urgency::Prompt : Urgency::CanWait;
    return send(*engine, delay,
                {.to = to, .manager_flags = raw(urgency), .value = static_cast<Long>(value), .handler = handler});
}

long wild_tell(WildEngine* engine, WildHandle to, long delay, long message, long value) {
    const Piece* const piece = piece_with(*engine, to);
    const bool has_prompt_script = piece != nullptr && has_flag(piece->link, tag::Prompt);
    return tell(*engine, to, delay, static_cast<Long>(message), static_cast<Long>(value),
                has_prompt_script ? Urgency::Prompt : Urgency::CanWait);
}
