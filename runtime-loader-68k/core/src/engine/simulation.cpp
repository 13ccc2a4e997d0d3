// Calendars and animation. All calendars' events stand in one list, in the order in which they fire.
#include "engine.hpp"

#include <algorithm>
#include <tuple>

namespace wild::engine {
namespace {

constexpr std::uint32_t endless = 0x7fffffff;
constexpr std::size_t turn = format::move_turn;

/// What the engine's own events do. Each has the action as its calendar, so that it ends with the action.
enum Step : std::uint8_t { Begin, End, Repeat };

bool post(WildEngine& engine, std::uint32_t delay, const Event& wanted) {
    Event* const event = engine.free_events.take();
    if (event == nullptr)
        return false;
    *event = wanted;
    event->time = engine.time + delay;
    Event** link = &engine.events;
    while (*link != nullptr && (*link)->time - engine.time <= delay)
        link = &(*link)->next;
    event->next = *link;
    *link = event;
    return true;
}

/// Speed times t, and half the acceleration times t squared: 16.16 with 64 bits, which wrap.
std::uint64_t travel(const Motion& motion, std::size_t quantity, std::uint32_t ticks) {
    if ((motion.speed[quantity] | motion.acceleration[quantity]) == 0)
        return 0;
    const auto wide = [](Long value) { return static_cast<std::uint64_t>(std::int64_t{value}); };
    return (2 * wide(motion.speed[quantity]) + wide(motion.acceleration[quantity]) * ticks) * ticks >> 1U;
}

/// The keys before and after a tick, and how far it is between them, of 32768.
template <class Key>
std::tuple<const Key&, const Key&, Word> around(std::span<const Key> keys, std::uint32_t tick) {
    const auto after =
        std::ranges::upper_bound(keys, tick, {}, [](const Key& key) -> std::uint32_t { return key.tick; });
    if (after == keys.begin() || after == keys.end())
        return {after == keys.begin() ? keys.front() : keys.back(), keys.front(), 0};
    const Key& before = after[-1];
    return {
        before, *after,
        word(static_cast<Long>(((tick - before.tick) << 15U) / static_cast<std::uint32_t>(after->tick - before.tick)))};
}

void update(const Motion& motion, std::uint32_t now) {
    const std::uint32_t ticks = now - motion.began;
    Pose& pose = motion.node->local;
    if (!motion.positions.empty()) {
        const auto [a, b, part] = around(motion.positions, ticks);
        const auto blend = [part = part](Long from, Long to) {
            return plus(from, static_cast<Long>((std::int64_t{minus(to, from)} * part + 0x4000) >> 15));
        };
        pose.origin = {blend(a.position.x, b.position.x), blend(a.position.y, b.position.y),
                       blend(a.position.z, b.position.z)};
    }
    if (!motion.rotations.empty()) {
        const auto [a, b, part] = around(motion.rotations, ticks);
        const auto blend = [part = part](Word from, Word to) {
            return word(from + ((multiply(to, part) - multiply(from, part) + 0x4000) >> 15));
        };
        pose.axes = from_quaternion(
            {blend(a.axis.x, b.axis.x), blend(a.axis.y, b.axis.y), blend(a.axis.z, b.axis.z), blend(a.w, b.w)});
    }
    for (std::size_t axis = 0; axis < 3; ++axis)
        if ((motion.speed[axis] | motion.acceleration[axis]) != 0)
            pose.origin[axis] =
                plus(motion.base.origin[axis], static_cast<Long>((travel(motion, axis, ticks) + 0x8000) >> 16U));
    if ((motion.speed[turn] | motion.acceleration[turn]) != 0) {
        const auto half = static_cast<Long>((travel(motion, turn, ticks) + 0x4000) >> 15U) & (WILD_ANGLE_TURN - 1);
        const auto part = [&](std::size_t axis) { return reduce(multiply(word(motion.axis[axis] >> 2), sine(half))); };
        pose.axes =
            compose(from_quaternion({part(0), part(1), part(2), sine(half + WILD_ANGLE_TURN / 4)}), motion.base.axes);
    }
    moved(*motion.node);
}

void apply(Motion& motion, const format::Command& command) {
    const std::size_t quantity = command.target & 7U;
    const std::uint32_t order = command.target & (format::move_speed | format::move_acceleration);
    Long unused = 0;
    Long& value = quantity > turn   ? (quantity < 7 ? motion.axis[quantity - turn - 1] : unused)
                  : order != 0      ? (order == format::move_speed ? motion.speed : motion.acceleration)[quantity]
                  : quantity < turn ? motion.base.origin[quantity]
                                    : unused;
    value = plus(command.opcode == format::move_add ? value : 0, command.value);
}

/// Commands carry on from those that are running on the same node.
void begin(WildEngine& engine, const Event& event) {
    const auto commands = array_of<format::Command>(event.move, tag::Commands);
    Motion fresh{.next = engine.motions,
                 .node = event.node,
                 .action = event.calendar,
                 .move = event.move.head,
                 .began = engine.time,
                 .base = event.node->local,
                 .speed = {},
                 .acceleration = {},
                 .axis = {0, 65536, 0},
                 .positions = array_of<format::PositionKey>(event.move, tag::PositionKeys),
                 .rotations = array_of<format::RotationKey>(event.move, tag::RotationKeys)};
    engine.free_motions.drop(engine.motions, [&](const Motion& old) {
        if (commands.empty() || old.node != event.node || !old.positions.empty() || !old.rotations.empty())
            return false;
        for (std::size_t i = 0; i < old.speed.size(); ++i)
            fresh.speed[i] = plus(old.speed[i], static_cast<Long>(static_cast<std::uint32_t>(old.acceleration[i]) *
                                                                  (engine.time - old.began)));
        fresh.acceleration = old.acceleration;
        fresh.axis = old.axis;
        return true;
    });
    Motion* const motion = engine.free_motions.take();
    if (motion == nullptr)
        return;
    fresh.next = engine.motions;
    *(engine.motions = motion) = fresh;
    for (const format::Command& command : commands)
        if (command.opcode != 0)
            apply(*motion, command);
    motion->base.axes = straightened(motion->base.axes);
    event.node->local.origin = motion->base.origin;
    update(*motion, engine.time);
}

bool play(WildNode& action, WildNode* const* targets) {
    WildEngine& engine = *action.engine;
    std::uint32_t length = 0;
    bool whole = true;
    WildObject move;
    for (long more = wild_child(&action.object, &move); more != 0; more = wild_brother(&move, &move)) {
        const auto* number = value_of<format::U16>(move, tag::SectorId);
        const auto* start = value_of<format::U32>(move, tag::Start);
        const auto* duration = value_of<format::U32>(move, tag::Duration);
        WildObject target;
        WildNode* const node = wild_friend(&move, raw(tag::Target), &target) != 0        ? node_of(target.head, &action)
                               : targets != nullptr && number != nullptr && *number != 0 ? targets[*number - 1]
                                                                                         : nullptr;
        if (node == nullptr || start == nullptr || duration == nullptr)
            continue;
        const std::uint32_t end = std::min<std::uint32_t>(*start + *duration, endless);
        length = std::max(length, end);
        whole = whole && post(engine, *start, {nullptr, 0, &action, node, nullptr, Begin, move}) &&
                (end == endless || post(engine, end, {nullptr, 0, &action, node, nullptr, End, move}));
    }
    action.user = const_cast<WildNode**>(targets);
    const bool repeats =
        value_of<std::uint8_t>(action.object, tag::Loop) != nullptr && length != 0 && length != endless;
    return whole && (!repeats || post(engine, length, {nullptr, 0, &action, &action, nullptr, Repeat, {}}));
}

void fire(WildEngine& engine, const Event& event) {
    if (event.handler != nullptr)
        event.handler(event.node, event.value);
    else if (event.value == Begin)
        begin(engine, event);
    else if (event.value == End)
        engine.free_motions.drop(engine.motions, [&](const Motion& motion) {
            return motion.move == event.move.head && motion.action == event.calendar;
        });
    else
        play(*event.node, static_cast<WildNode**>(event.node->user));
}

void advance(WildEngine& engine, std::uint32_t time) {
    if (time == engine.time)
        return;
    engine.time = time;
    for (const Motion* motion = engine.motions; motion != nullptr; motion = motion->next)
        update(*motion, time);
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_post(WildNode* node, WildNode* arena, long delay, WildHandler handler, long value) {
    if (!node->alive || (arena != nullptr && !arena->alive) || handler == nullptr)
        return WILD_ERROR_OBJECTS;
    return post(*node->engine, static_cast<std::uint32_t>(std::max(delay, 0L)),
                {nullptr, 0, arena, node, handler, static_cast<Long>(value), {}})
               ? WILD_OK
               : WILD_ERROR_MEMORY;
}

void wild_action_stop(WildNode* action) {
    WildEngine& engine = *action->engine;
    engine.free_events.drop(engine.events, [&](const Event& event) { return event.calendar == action; });
    engine.free_motions.drop(engine.motions, [&](const Motion& motion) { return motion.action == action; });
}

long wild_action_play(WildNode* action, WildNode* const* targets) {
    wild_action_stop(action);
    if (action->type == type::Action && play(*action, targets))
        return WILD_OK;
    wild_action_stop(action);
    return WILD_ERROR_MEMORY;
}

void wild_frame_move(WildEngine* engine, long ticks) {
    const Busy busy(*engine);
    for (auto left = static_cast<std::uint32_t>(std::max(ticks, 0L)); !engine->paused;) {
        Event* const first = engine->events;
        if (first == nullptr || first->time - engine->time > left)
            return advance(*engine, engine->time + left);
        const Event event = *first;
        engine->events = first->next;
        engine->free_events.give(first);
        left -= event.time - engine->time;
        advance(*engine, event.time);
        fire(*engine, event);
    }
}

void wild_pause(WildEngine* engine, long paused) {
    engine->paused = paused != 0;
}

WildU32 wild_time(const WildEngine* engine) {
    return engine->time;
}
