// Drives an engine by a list of steps, and writes down what happens.
//
// The same source is built for the host and for the 68000. A test gives both the same steps, and compares what they
// write. The steps and the results are plain longs, so that they can pass through an emulator's memory or a file.
#pragma once

#include <wild_engine.h>

namespace wild::test {

/// The long that starts a step. The step's operands follow it.
enum class DriveStep : WildS32 {
    Stop,        ///< Ends the list.
    Render,      ///< Has the 12 longs of a WildRef. Puts the camera there, draws, and writes a hash of the picture.
    Input,       ///< Has the 4 members of a WildInput, and gives it to the engine.
    Advance,     ///< Has a number of ticks, and lets them pass.
    Report,      ///< Writes the face that is picked in the middle of the window or -1, the time, and each node's frame.
    SetFlags,    ///< Has new flags for the window.
    SplitWindow, ///< Gives the right half of the window to a second window.
};

/// The window, on a screen of 320 by 256 pixels. Its sides are not on word boundaries, which tests a painter's masks.
inline constexpr WildRect driven_window{.left = 21, .top = 9, .right = 290, .bottom = 231};

/// Is written in place of a hash if a vertex or a pixel was outside the window. No hash is negative.
inline constexpr WildS32 outside_window = -1;

} // namespace wild::test

/// Carries out `steps`, and returns how many longs it has written to `out`.
///
/// With a painter, which must have 320 by 256 pixels in 4 planes, each hash is of the bitplanes. With none, it is of
/// the polygons. If the scene has a player and a prototype Room.Shot, the keys 1 to 4 walk, turn, fire a shot and
/// remove one, and the mouse turns too.
extern "C" long test_drive(WildEngine* engine, const WildFile* file, const WildS32* steps, WildS32* out,
                           WildPainter* painter);
