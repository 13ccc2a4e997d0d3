// Evaluates motions. Keyframes are interpolated linearly, and commands give a constant acceleration.
#include "core/motion.hpp"

#include "core/engine.hpp"
#include "core/frames.hpp"
#include "core/objects.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A turn is about the vertical unless a command says otherwise.
constexpr Longs default_axis{0, 65536, 0};

/// The low bits of a command's target choose its quantity: X, Y, Z, the turn, and then the three parts of the axis.
constexpr std::uint32_t quantity_mask = 7;
constexpr std::size_t first_axis_quantity = Motion::turn + 1;

/// Two keys, and how far a tick is from the first to the second, in 32768ths.
template <class Key>
struct KeyInterval {
    const Key& from;
    const Key& to;
    Word fraction;
};

/// Before the first key and after the last, the nearest key holds.
template <class Key>
KeyInterval<Key> interval_at(std::span<const Key> keys, std::uint32_t tick) {
    const auto tick_of = [](const Key& key) -> std::uint32_t { return key.tick; };
    const auto after = std::ranges::upper_bound(keys, tick, {}, tick_of);
    if (after == keys.begin())
        return {keys.front(), keys.front(), 0};
    const Key& before = after[-1];
    if (after == keys.end())
        return {before, before, 0};
    const std::uint32_t elapsed = tick - before.tick;
    const auto length = static_cast<std::uint32_t>(after->tick - before.tick);
    return {before, *after, word(static_cast<Long>((elapsed << 15U) / length))};
}

Longs position_at(std::span<const format::PositionKey> keys, std::uint32_t tick) {
    const auto interval = interval_at(keys, tick);
    const auto blend = [&](Long from, Long to) {
        const std::int64_t step = std::int64_t{minus(to, from)} * interval.fraction;
        return plus(from, static_cast<Long>((step + 0x4000) >> 15));
    };
    const format::Vector& from = interval.from.position;
    const format::Vector& to = interval.to.position;
    return {blend(from.x, to.x), blend(from.y, to.y), blend(from.z, to.z)};
}

Quaternion rotation_at(std::span<const format::RotationKey> keys, std::uint32_t tick) {
    const auto interval = interval_at(keys, tick);
    const auto blend = [&](Word from, Word to) {
        const Long step = multiply(to, interval.fraction) - multiply(from, interval.fraction);
        return word(from + ((step + 0x4000) >> 15));
    };
    const format::RotationKey& from = interval.from;
    const format::RotationKey& to = interval.to;
    return {blend(from.axis.x, to.axis.x), blend(from.axis.y, to.axis.y), blend(from.axis.z, to.axis.z),
            blend(from.w, to.w)};
}

/// How far a quantity has changed, as v t + a t t / 2. The result is 16.16 with 64 bits, which wrap.
std::uint64_t distance_after(const Motion& motion, std::size_t quantity, std::uint32_t ticks) {
    const auto speed = static_cast<std::uint64_t>(std::int64_t{motion.speed[quantity]});
    const auto acceleration = static_cast<std::uint64_t>(std::int64_t{motion.acceleration[quantity]});
    return (2 * speed + acceleration * ticks) * ticks >> 1U;
}

/// How far a motion has turned its node.
Quaternion turn_after(const Motion& motion, std::uint32_t ticks) {
    const std::uint64_t turned = distance_after(motion, Motion::turn, ticks);
    const Long half_angle = static_cast<Long>((turned + 0x4000) >> 15U) & (WILD_ANGLE_TURN - 1);
    const Word half_sine = sine(half_angle);
    Quaternion turn;
    for (std::size_t axis = 0; axis < 3; ++axis)
        turn[axis] = round_2_14(multiply(word(motion.axis[axis] >> 2), half_sine));
    turn[3] = sine(half_angle + WILD_ANGLE_TURN / 4);
    return turn;
}

/// The number in a motion that a command sets, or null if it sets none.
Long* target_of(Motion& motion, const format::Command& command) {
    const std::size_t quantity = command.target & quantity_mask;
    if (quantity >= first_axis_quantity) {
        const std::size_t axis = quantity - first_axis_quantity;
        return axis < motion.axis.size() ? &motion.axis[axis] : nullptr;
    }
    const std::uint32_t derivative = command.target & (format::move_speed | format::move_acceleration);
    if (derivative == format::move_speed)
        return &motion.speed[quantity];
    if (derivative != 0)
        return &motion.acceleration[quantity];
    return quantity < Motion::turn ? &motion.base.origin[quantity] : nullptr;
}

void run_command(Motion& motion, const format::Command& command) {
    Long* const target = target_of(motion, command);
    if (command.opcode == 0 || target == nullptr)
        return;
    const Long before = command.opcode == format::move_add ? *target : 0;
    *target = plus(before, command.value);
}

/// Whether new commands take over from a motion of the same node. They do unless that motion has keyframes, or moves
/// the node only in ways that the commands do not touch.
bool takes_over(std::span<const format::Command> commands, const Motion& old) {
    if (commands.empty() || !old.positions.empty() || !old.rotations.empty())
        return false;
    for (const format::Command& command : commands) {
        const std::size_t quantity = std::min<std::size_t>(command.target & quantity_mask, Motion::turn);
        if (command.opcode != 0 && old.changes(quantity))
            return true;
    }
    for (std::size_t quantity = 0; quantity < Motion::quantities; ++quantity)
        if (old.changes(quantity))
            return false;
    return true;
}

/// Carries on with the speeds that an old motion has reached. No two running motions change the same quantity.
void inherit(Motion& motion, const Motion& old) {
    const std::uint32_t ticks = motion.began - old.began;
    for (std::size_t quantity = 0; quantity < Motion::quantities; ++quantity) {
        const auto gained = static_cast<Long>(static_cast<std::uint32_t>(old.acceleration[quantity]) * ticks);
        motion.speed[quantity] |= plus(old.speed[quantity], gained);
        motion.acceleration[quantity] |= old.acceleration[quantity];
    }
    if (!same(old.axis, default_axis))
        motion.axis = old.axis;
}

} // namespace

void read_keys(Motion& motion) {
    motion.positions = array_of<format::PositionKey>(motion.move, tag::PositionKeys);
    motion.rotations = array_of<format::RotationKey>(motion.move, tag::RotationKeys);
}

void apply_motion(const Motion& motion, std::uint32_t now) {
    const std::uint32_t ticks = now - motion.began;
    Pose& pose = motion.node->local;
    if (!motion.positions.empty())
        pose.origin = position_at(motion.positions, ticks);
    if (!motion.rotations.empty())
        pose.axes = from_quaternion(rotation_at(motion.rotations, ticks));
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (motion.changes(axis)) {
            const auto distance = static_cast<Long>((distance_after(motion, axis, ticks) + 0x8000) >> 16U);
            pose.origin[axis] = plus(motion.base.origin[axis], distance);
        }
    }
    if (motion.changes(Motion::turn))
        pose.axes = compose(from_quaternion(turn_after(motion, ticks)), motion.base.axes);
    note_move(*motion.node);
}

void begin_motion(WildEngine& engine, const Event& event) {
    Clock& clock = engine.clock;
    const auto commands = array_of<format::Command>(event.move, tag::Commands);
    Motion fresh{.node = event.node,
                 .action = event.action,
                 .move = event.move,
                 .began = clock.time,
                 .base = event.node->local,
                 .axis = default_axis};
    read_keys(fresh);
    engine.free_motions.release_if(clock.motions, [&](const Motion& old) {
        if (old.node != event.node || !takes_over(commands, old))
            return false;
        inherit(fresh, old);
        return true;
    });

    Motion* const motion = engine.free_motions.take();
    if (motion == nullptr)
        return;
    *motion = fresh;
    motion->next = clock.motions;
    clock.motions = motion;

    for (const format::Command& command : commands)
        run_command(*motion, command);
    motion->base.axes = orthonormalized(motion->base.axes);
    event.node->local.origin = motion->base.origin;
    apply_motion(*motion, clock.time);
}

} // namespace wild::engine
