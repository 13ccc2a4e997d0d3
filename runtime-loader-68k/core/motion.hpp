// A motion is a move of an action while it runs. It gives a node's pose as a function of the time since it began, so
// the frame rate does not change the result.
#pragma once

#include "core/pose.hpp"

#include <wild_engine.h>

#include <span>

namespace wild::engine {

struct Event;

struct Motion {
    /// The quantities that can have a speed are X, Y, Z, and the angle of a turn about `axis`.
    static constexpr std::size_t quantities = 4;
    static constexpr std::size_t turn = format::move_turn;

    Motion* next = nullptr;
    WildNode* node = nullptr;
    WildNode* action = nullptr;
    WildObject move{};
    std::uint32_t began = 0;

    // For a move of commands. The numbers are 16.16, and rates are for each tick.
    Pose base{}; ///< The node's pose when it began.
    std::array<Long, quantities> speed{};
    std::array<Long, quantities> acceleration{};
    Longs axis{};

    // For a move of keyframes.
    std::span<const format::PositionKey> positions{};
    std::span<const format::RotationKey> rotations{};

    bool changes(std::size_t quantity) const { return (speed[quantity] | acceleration[quantity]) != 0; }
};

/// Starts the move that a BeginMove event names. Nothing happens if there is no room for its motion.
void begin_motion(WildEngine& engine, const Event& event);

/// Sets the keyframes of a motion from its move.
void read_keys(Motion& motion);

/// Gives the motion's node its pose at this time.
void apply_motion(const Motion& motion, std::uint32_t now);

} // namespace wild::engine
