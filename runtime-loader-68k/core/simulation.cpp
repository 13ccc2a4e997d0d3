// Calendars and animation.
#include "core/engine.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace wild::engine {
namespace {

constexpr std::uint32_t endless = 0x7fffffff;
constexpr Longs down{0, 65536, 0};
constexpr std::size_t turn = format::move_turn;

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

/// Whether a running move keeps going by itself, since it moves the node in ways that these commands do not touch.
bool is_apart(const Motion& old, std::span<const format::Command> commands) {
    const auto runs = [&](std::size_t quantity) { return (old.speed[quantity] | old.acceleration[quantity]) != 0; };
    for (const format::Command& command : commands)
        if (command.opcode != 0 && runs(std::min<std::size_t>(command.target & 7U, turn)))
            return false;
    Long any = 0;
    for (std::size_t quantity = 0; quantity <= turn; ++quantity)
        any |= old.speed[quantity] | old.acceleration[quantity];
    return any != 0;
}

/// Otherwise commands carry on from those that are running on the same node, and take their place.
void begin(WildEngine& engine, const Event& event) {
    const auto commands = array_of<format::Command>(event.move, tag::Commands);
    Motion fresh{.next = engine.clock.motions,
                 .node = event.node,
                 .action = event.action,
                 .move = event.move,
                 .began = engine.clock.time,
                 .base = event.node->local,
                 .speed = {},
                 .acceleration = {},
                 .axis = down,
                 .positions = {},
                 .rotations = {}};
    read_keys(fresh);
    engine.free_motions.drop(engine.clock.motions, [&](const Motion& old) {
        if (commands.empty() || old.node != event.node || !old.positions.empty() || !old.rotations.empty() ||
            is_apart(old, commands))
            return false;
        for (std::size_t i = 0; i < old.speed.size(); ++i) { // no two that run share a quantity
            fresh.speed[i] |= plus(old.speed[i], static_cast<Long>(static_cast<std::uint32_t>(old.acceleration[i]) *
                                                                   (engine.clock.time - old.began)));
            fresh.acceleration[i] |= old.acceleration[i];
        }
        if (!same(old.axis, down))
            fresh.axis = old.axis;
        return true;
    });
    Motion* const motion = engine.free_motions.take();
    if (motion == nullptr)
        return;
    fresh.next = engine.clock.motions;
    *(engine.clock.motions = motion) = fresh;
    for (const format::Command& command : commands)
        if (command.opcode != 0)
            apply(*motion, command);
    motion->base.axes = straightened(motion->base.axes);
    event.node->local.origin = motion->base.origin;
    update(*motion, engine.clock.time);
}

bool play(WildNode& action, WildNode* const* targets) {
    WildEngine& engine = *action.engine;
    std::uint32_t length = 0;
    bool whole = true;
    WildObject move{};
    const auto post_step = [&](std::uint32_t delay, Event::Kind kind, WildNode& node) {
        return post(engine, delay, {nullptr, {}, node.handle, &node, kind, false, 0, 0, nullptr, &action, move});
    };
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
        whole =
            whole && post_step(*start, Event::Begin, *node) && (end == endless || post_step(end, Event::End, *node));
    }
    action.user = const_cast<WildNode**>(targets);
    const bool repeats =
        value_of<std::uint8_t>(action.object, tag::Loop) != nullptr && length != 0 && length != endless;
    return whole && (!repeats || post_step(length, Event::Repeat, action));
}

void fire(WildEngine& engine, const Event& event) {
    const Busy busy(engine);
    if (event.kind == Event::Call && event.node != nullptr)
        event.handler(event.node, event.value);
    else if (event.kind == Event::Call || event.kind == Event::Message)
        engine.hooks.on_event(engine, event);
    else if (event.kind == Event::Begin)
        begin(engine, event);
    else if (event.kind == Event::End)
        engine.free_motions.drop(engine.clock.motions, [&](const Motion& motion) {
            return motion.move.head == event.move.head && motion.action == event.action;
        });
    else
        play(*event.node, static_cast<WildNode**>(event.node->user));
}

void advance(WildEngine& engine, std::uint32_t time) {
    if (time == engine.clock.time)
        return;
    engine.clock.time = time;
    for (const Motion* motion = engine.clock.motions; motion != nullptr; motion = motion->next)
        update(*motion, time);
}

} // namespace

void read_keys(Motion& motion) {
    motion.positions = array_of<format::PositionKey>(motion.move, tag::PositionKeys);
    motion.rotations = array_of<format::RotationKey>(motion.move, tag::RotationKeys);
}

void drop_steps(WildEngine& engine, const WildNode* action) {
    const auto goes = [action](const auto& step) {
        return (step.node != nullptr && !step.node->alive) ||
               (step.action != nullptr && (step.action == action || !step.action->alive));
    };
    for (Clock* clock = &engine.clock; clock != nullptr; clock = clock->present) {
        engine.free_events.drop(clock->events, goes);
        engine.free_motions.drop(clock->motions, goes);
    }
}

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
    const bool is_own = piece_of(wanted.to) == clock.piece;
    *event = wanted;
    event->at = {clock.time + std::min(delay, endless), clock.time,
                 is_own ? clock.piece + 1 : Moment::foreign + engine.foreign_events++};
    if (!is_own && engine.hooks.on_foreign != nullptr)
        engine.hooks.on_foreign(engine, *event);
    else
        insert(clock.events, *event);
    return true;
}

void run_until(WildEngine& engine, const Moment& end) {
    Clock& clock = engine.clock;
    const std::uint32_t outer = clock.piece;
    while (clock.events != nullptr && clock.events->at < end) {
        const Event event = *clock.events;
        engine.free_events.give(std::exchange(clock.events, event.next));
        advance(engine, event.at.time);
        clock.fired = std::max(clock.fired, event.at);
        clock.piece = piece_of(event.to);
        event.kind == Event::Wake ? engine.hooks.on_event(engine, event) : fire(engine, event);
    }
    clock.piece = outer;
    advance(engine, end.time);
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_post(WildNode* node, long delay, WildHandler handler, long value) {
    if (!node->alive || handler == nullptr)
        return WILD_ERROR_OBJECTS;
    const Event event{nullptr, {}, node->handle, node, Event::Call, false, 0, static_cast<Long>(value), handler,
                      nullptr, {}};
    return post(*node->engine, static_cast<std::uint32_t>(std::max(delay, 0L)), event) ? WILD_OK : WILD_ERROR_MEMORY;
}

void wild_action_stop(WildNode* action) {
    drop_steps(*action->engine, action);
}

long wild_action_play(WildNode* action, WildNode* const* targets) {
    wild_action_stop(action);
    if (action->type == type::Action && play(*action, targets))
        return WILD_OK;
    wild_action_stop(action);
    return WILD_ERROR_MEMORY;
}

void wild_frame_move(WildEngine* engine, long ticks) {
    if (engine->paused || engine->busy != 0)
        return;
    const std::uint32_t end = engine->clock.time + static_cast<std::uint32_t>(std::max(ticks, 0L));
    run_until(*engine, {end, UINT32_MAX, 0});
    engine->clock.fired = {end, end, Moment::foreign + engine->foreign_events};
}

void wild_pause(WildEngine* engine, long paused) {
    engine->paused = paused != 0;
}

WildU32 wild_time(const WildEngine* engine) {
    return engine->clock.time;
}
