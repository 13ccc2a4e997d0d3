// A world in which every piece is always changing, for the tests of swapping, saving and streaming.
#pragma once

#include "game.hpp"

namespace wild::test {

inline constexpr std::uint32_t busy_pieces = 4;

/// The pieces are the first arenas, P1 to P4, and each has at least three nodes. Piece n is at X = 1000n. It loads when
/// the player is within 700 units, shows within 600, and is unloaded beyond 875.
Compiled busy_world();

} // namespace wild::test
