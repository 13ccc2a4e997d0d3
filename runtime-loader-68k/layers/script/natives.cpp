// The built-in functions of scripts that need no other layer. docs/scripts.md says what each one does.
#include "layers/script/natives.hpp"

#include "core/frames.hpp"
#include "layers/streaming/space.hpp"

#include <algorithm>

namespace wild::engine::scripts {
namespace {

/// Converts any number of degrees to an angle from 0 up to WILD_ANGLE_TURN.
Long angle_from_degrees(Long degrees) {
    constexpr std::uint32_t degrees_per_turn = 360;
    const auto whole_turns = static_cast<std::uint32_t>(floor_divide(degrees, degrees_per_turn));
    const std::uint32_t remainder = static_cast<std::uint32_t>(degrees) - degrees_per_turn * whole_turns;
    return floor_divide(static_cast<Long>(remainder * WILD_ANGLE_TURN), degrees_per_turn);
}

/// Makes a copy of a prototype where `self` is, and in the same piece. Returns its handle, or 0 on failure.
Long spawn(WildNode& self, Long prototype_id) {
    WildObject prototype;
    if (wild_find(self.engine->file, static_cast<WildU32>(prototype_id), &prototype) == 0)
        return 0;
    WildNode* const copy = wild_node_spawn(self.top, &prototype, "");
    if (copy == nullptr)
        return 0;
    place_in_world(*copy, world_pose(self).origin);
    return static_cast<Long>(copy->handle);
}

/// A number from 0 up to `limit`, from a linear congruential generator with the constants of Numerical Recipes. Each
/// object has its own seed and increment, so that its sequence does not depend on what else is loaded.
Long random_below(WildNode& self, Long limit) {
    constexpr std::uint32_t multiplier = 1664525;
    constexpr std::uint32_t base_increment = 1013904223;
    const std::uint32_t increment = base_increment + 2 * self.handle; // It must stay odd.
    const std::uint32_t seed = static_cast<std::uint32_t>(script_state(self).seed) * multiplier + increment;
    script_state(self).seed = static_cast<Long>(seed);

    // The seed's top bits are the most random ones. They serve as a fraction of the limit.
    constexpr unsigned fraction_bits = 15;
    const Word fraction = word(static_cast<Long>(seed >> (32 - fraction_bits)));
    return multiply(fraction, word(std::clamp<Long>(limit, 0, INT16_MAX))) >> fraction_bits;
}

} // namespace

Long call_basic_native(script::Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments) {
    using script::Native;
    WildNode* const node = nodes[0];
    switch (which) {
    case Native::X:
    case Native::Y:
    case Native::Z:
        return world_pose(*node).origin[raw(which) - raw(Native::X)];
    case Native::Place:
        place_in_world(*node, {arguments[1], arguments[2], arguments[3]});
        return 0;
    case Native::Turn:
        wild_node_turn(node, 0, angle_from_degrees(arguments[1]), 0);
        return 0;
    case Native::Hide:
        wild_node_hide(node, arguments[1]);
        return 0;
    case Native::Delete:
        wild_node_delete(node);
        return 0;
    case Native::Play:
        return static_cast<Long>(wild_action_play(node, nullptr));
    case Native::Stop:
        wild_action_stop(node);
        return 0;
    case Native::Distance:
        return length_of(difference(world_pose(*node).origin, world_pose(*nodes[1]).origin));
    case Native::Loaded:
        return node != nullptr ? 1 : 0;
    case Native::Spawn:
        return spawn(self, arguments[0]);
    case Native::Random:
        return random_below(self, arguments[0]);
    case Native::Time:
        return static_cast<Long>(self.engine->clock.time);
    default: // The rest belong to other layers.
        return 0;
    }
}

} // namespace wild::engine::scripts
