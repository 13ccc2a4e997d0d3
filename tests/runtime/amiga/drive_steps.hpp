// The tests' side of rig/drive.hpp: builds a list of steps, and runs it on the host, in Unicorn or in FS-UAE.
#pragma once

#include "game.hpp"
#include "rig/drive.hpp"

namespace wild::test {

/// A list of steps. There is a function to add each kind of DriveStep.
class DriveSteps {
public:
    void render(const Frame& camera);
    void input(const WildInput& given);
    void advance(WildS32 ticks);
    void report();
    /// The window is drawn solid or as a wireframe from here on, and takes no input.
    void draw_solid();
    void draw_wireframe();
    /// The window is drawn solid and with levels of detail from here on.
    void draw_simplified();
    void split_window();

    /// The steps, with a Stop at their end.
    Longs longs() const;
    Bytes big_endian() const;

private:
    void add(DriveStep step, const Longs& operands = {});

    Longs longs_;
};

/// Renders hall() from 1,000 awkward cameras. Five views in every fifty are wireframes.
DriveSteps thousand_awkward_views();

// Each of these runs the steps on a new engine, and returns what test_drive has written.

/// The hashes are of polygons, or with a painter of its bitplanes.
Longs drive_on_host(const Graph& graph, const DriveSteps& steps, WildPainter* painter = nullptr);
/// Runs in Unicorn. The hashes are of polygons.
Longs drive_on_68000(const Graph& graph, const DriveSteps& steps);
/// Runs rig/paint.cpp in FS-UAE. The hashes are of the bitplanes that the blitter has painted.
Longs drive_with_blitter(const Graph& graph, const DriveSteps& steps);

} // namespace wild::test
