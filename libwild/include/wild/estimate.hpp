// Estimates the time and memory that a scene will take on a stock A500 or A1200. The model counts units of work, and
// prices them at rates that were fitted to measurements in the emulator.
#pragma once

#include <wild/compiled.hpp>
#include <wild/dump.hpp>

#include <map>

namespace wild {

/// The cost of one object with all its descendants. A value that several objects share is charged to the first of
/// them in walk order.
struct Cost {
    /// Its share of the file on disk.
    double packed_bytes = 0;
    /// Its share of the loaded image, including `chip_bytes`.
    double memory_bytes = 0;
    /// The bytes of its values that must be in chip memory.
    double chip_bytes = 0;
    /// Its share of the time from starting to read the floppy until the engine can draw its first frame.
    double load_ms = 0;
    /// Its share of one frame in the scene's own view, or 0 if it is not drawn. An arena that does not show in that
    /// view is measured in a view of the arena alone, and that time is not added to its ancestors.
    double frame_ms = 0;
};

/// How long a frame takes in one view.
struct TimedView {
    std::array<long, 3> eye{};    ///< In the world's frame.
    std::array<long, 3> target{}; ///< A point that it looks at.
    double ms = 0;
};

/// The frames a second of a level, over the views that a player can have. Anything else has just its camera's view.
struct FrameRate {
    ObjectIndex object{}; ///< An arena, or the root for the whole scene.
    double usual = 0;     ///< Without the quickest quarter of the views, which mostly face a wall.
    double slowest_eighth = 0;
    std::vector<TimedView> views; ///< From the slowest on.
};

/// Says in a sentence or two what the rate is, and where the slowest view is.
std::string describe(const Graph& graph, const FrameRate& rate, Target target);

/// The costs of a whole file.
struct Estimates {
    /// The machine that the times are for, which is the one that the scene was compiled for.
    Target target = Target::A500;
    /// The cost of each object, by `raw(index)`. The root's cost is that of the whole scene.
    std::vector<Cost> objects;
    /// The part of the root's `load_ms` that is spent reading the floppy.
    double disk_ms = 0;
    /// Whether the engine can draw the scene. If it cannot, `engine_bytes`, `screen_bytes` and each `frame_ms` are 0.
    bool can_draw = false;
    /// The engine's working memory, without its code.
    double engine_bytes = 0;
    /// The chip memory of the screen's three buffers and the painter.
    double screen_bytes = 0;
    /// The file's size divided among the kinds of content, such as "geometry": each kind's name and its bytes.
    std::vector<std::pair<std::string_view, double>> packed;
    /// How many units of each kind of work the model counted, by the kind's name.
    std::map<std::string_view, double> work;
};

/// Estimates the costs of every object in the file, whichever of them is its `top`. This runs the engine on the host.
Estimates estimate(const Inspection& file);

/// Estimates the frame rate of each level within the file's `top`. This runs the engine for some hundred views of each.
std::vector<FrameRate> estimate_frame_rates(const Inspection& file);

} // namespace wild
