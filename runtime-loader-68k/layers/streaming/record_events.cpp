// The events and motions in a swap record. Each entry starts with the handle of its node, and a 0 ends the list.
// Pointers are stored as numbers: a handler by its place in the plan, and a move by its place in its action.
#include "core/objects.hpp"
#include "layers/streaming/messages.hpp"
#include "layers/streaming/record.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

// One long describes an event. It has the kind, whether it is prompt, and a message or a handler's place from 1.
constexpr std::uint32_t kind_shift = 24;
constexpr std::uint32_t prompt_bit = 0x10000;
constexpr std::uint32_t number_mask = 0xffff;

void write_move(Serializer& writer, const WildNode& action, const WildObject& move) {
    std::uint32_t place = 0;
    std::uint32_t count = 0;
    for_each_child(action.object, [&](const WildObject& each) {
        if (each.head == move.head)
            place = count;
        ++count;
    });
    writer.transfer(action.handle);
    writer.transfer(place);
}

/// Returns false if the action or the move is gone.
bool read_move(Serializer& reader, WildEngine& engine, WildNode*& action, WildObject& move) {
    action = wild_node_of(&engine, reader.transfer());
    std::uint32_t place = reader.transfer();
    if (action == nullptr || action->type != type::Action)
        return false;
    long more = wild_child(&action->object, &move);
    for (; more != 0 && place != 0; --place)
        more = wild_brother(&move, &move);
    return more != 0;
}

/// Transfers which move of which action something belongs to. Returns false if that is gone.
bool transfer_move(Serializer& serializer, WildEngine& engine, WildNode*& action, WildObject& move) {
    if (!serializer.is_writing())
        return read_move(serializer, engine, action, move);
    write_move(serializer, *action, move);
    return true;
}

/// A handler's place in the plan, from 1, or 0 if the plan does not list it.
std::uint32_t number_of_handler(const WildPlan& plan, WildHandler handler) {
    std::uint32_t number = count_handlers(plan);
    while (number != 0 && plan.handlers[number - 1] != handler)
        --number;
    return number;
}

/// Returns false if the event is a step of an action that is gone.
bool transfer_event(Serializer& serializer, WildEngine& engine, Event& event) {
    const WildPlan& plan = *world_of(engine).plan;
    serializer.transfer_all(event.at);
    serializer.transfer_all(event.value);

    std::uint32_t description = std::uint32_t{raw(event.kind)} << kind_shift;
    if (is_prompt(event))
        description |= prompt_bit;
    description |= event.kind == EventKind::Call ? number_of_handler(plan, event.handler) : message_of(event);
    description = serializer.transfer(description);

    event.kind = static_cast<EventKind>(std::min<std::uint32_t>(description >> kind_shift, raw(message_event)));
    event.manager_flags = raw((description & prompt_bit) != 0 ? Urgency::Prompt : Urgency::CanWait);
    const std::uint32_t number = description & number_mask;
    if (event.kind == EventKind::Call) {
        if (number == 0 || number > count_handlers(plan))
            serializer.fail(WILD_ERROR_OBJECTS);
        else
            event.handler = plan.handlers[number - 1];
        return true;
    }
    event.manager_code = static_cast<std::uint16_t>(number);
    return event.kind == message_event || transfer_move(serializer, engine, event.action, event.move);
}

/// Whether an event that has been read can fire. A step of an action needs its node, and a repetition is its action's.
bool is_sound(const Event& event) {
    if (event.action == nullptr)
        return true;
    return event.kind == EventKind::RepeatAction ? event.node == event.action : event.node != nullptr;
}

void write_events(Serializer& writer, WildEngine& engine, const Event* list, std::uint32_t calendar,
                  Occasion occasion) {
    const auto is_dropped = occasion == Occasion::Swap ? world_of(engine).is_dropped_on_leaving : nullptr;
    for (const Event* event = list; event != nullptr; event = event->next) {
        // Alarms are set again from the pieces' own records.
        if (event->kind == alarm_event || event->to == 0 || arena_number(event->to) != calendar)
            continue;
        if (is_dropped != nullptr && is_dropped(engine, *event))
            continue;
        writer.transfer(event->to);
        Event copy = *event;
        transfer_event(writer, engine, copy);
    }
    writer.transfer(0);
}

void read_events(Serializer& reader, WildEngine& engine, Event*& list) {
    while (const WildHandle to = reader.transfer()) {
        Event read{.to = to, .node = wild_node_of(&engine, to)};
        if (!transfer_event(reader, engine, read) || reader.failed() || !is_sound(read))
            continue;
        Event* const event = engine.free_events.take();
        if (event == nullptr) {
            reader.fail(WILD_ERROR_MEMORY);
            return;
        }
        *event = read;
        insert(list, *event);
    }
}

/// Returns false if the motion's action is gone.
bool transfer_motion(Serializer& serializer, WildEngine& engine, Motion& motion) {
    serializer.transfer_all(motion.began);
    serializer.transfer_pose(motion.base);
    serializer.transfer_all(motion.speed);
    serializer.transfer_all(motion.acceleration);
    serializer.transfer_all(motion.axis);
    return transfer_move(serializer, engine, motion.action, motion.move);
}

void write_motions(Serializer& writer, WildEngine& engine, std::uint32_t arena) {
    for (Motion* motion = engine.clock.motions; motion != nullptr; motion = motion->next) {
        const WildHandle handle = motion->node->handle;
        if (handle != 0 && arena_number(handle) == arena) {
            writer.transfer(handle);
            transfer_motion(writer, engine, *motion);
        }
    }
    writer.transfer(0);
}

void read_motions(Serializer& reader, WildEngine& engine) {
    Motion** end = &engine.clock.motions;
    while (*end != nullptr)
        end = &(*end)->next;
    while (const WildHandle handle = reader.transfer()) {
        Motion read{.node = wild_node_of(&engine, handle)};
        if (!transfer_motion(reader, engine, read) || read.node == nullptr)
            continue;
        Motion* const motion = engine.free_motions.take();
        if (motion == nullptr) {
            reader.fail(WILD_ERROR_MEMORY);
            return;
        }
        *motion = read;
        read_keys(*motion);
        *end = motion;
        end = &motion->next;
    }
}

} // namespace

std::uint32_t count_handlers(const WildPlan& plan) {
    std::uint32_t count = 0;
    while (plan.handlers != nullptr && plan.handlers[count] != nullptr)
        ++count;
    return count;
}

void transfer_events(Serializer& serializer, WildEngine& engine, Event*& list, std::uint32_t calendar,
                     Occasion occasion) {
    if (serializer.is_writing())
        write_events(serializer, engine, list, calendar, occasion);
    else
        read_events(serializer, engine, list);
}

void transfer_motions(Serializer& serializer, WildEngine& engine, std::uint32_t arena) {
    if (serializer.is_writing())
        write_motions(serializer, engine, arena);
    else
        read_motions(serializer, engine);
}

} // namespace wild::engine
