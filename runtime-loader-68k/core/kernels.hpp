// The inner loops of rotations. They are turn.s on the 68000, and twins.cpp on the host.
#pragma once

#include "core/pose.hpp"

#include <wild_engine.h>

namespace wild::engine {

extern "C" {

/// The sines of a quarter of a turn, with both its ends, as 2.14 numbers.
extern const std::array<Word, WILD_ANGLE_TURN / 4 + 1> kernel_sines;

/// Sets `axes` to a turn about X, then Y, then Z. The angles are in 4096ths of a turn.
void kernel_turn(Axes* axes, Long x, Long y, Long z);

/// Sets `components` to the vector's dot product with each axis. It may be the same array as `vector`.
void kernel_along(Words* components, const Axes* axes, const Words* vector);
}

} // namespace wild::engine
