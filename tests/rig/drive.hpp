// Runs a script of longs on an engine, and writes down what happens. The same source runs on the host and the 68000.
#pragma once

#include <wild_engine.h>

namespace wild::test {

enum Step : WildS32 {
    Stop,
    Look,  ///< Then the 12 longs of a WildRef: moves the camera, draws, and writes a hash of the picture.
    Give,  ///< Then the 4 members of a WildInput.
    Wait,  ///< Then ticks.
    Tell,  ///< Writes each node's frame, and what is picked in the middle of the window.
    Flags, ///< Then the window's.
    Halve, ///< Gives the right half of the window to a second one.
};

inline constexpr WildRect driven_window{21, 9, 290, 231};
/// In place of a hash: a spot or a pixel was outside the window.
inline constexpr WildS32 strayed = -1;

} // namespace wild::test

/// A painter has 320 by 256 pixels in 4 planes. Without one, the hash is of the polygons. Keys 1 to 4 walk, turn, fire
/// the prototype Shot, and remove shots. Returns how many longs it wrote.
extern "C" long test_drive(WildEngine* engine, const WildFile* file, const WildS32* script, WildS32* out,
                           WildPainter* painter);
