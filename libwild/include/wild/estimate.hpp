// What a scene will cost on a stock A500, by a model that is fitted to the emulator.
#pragma once

#include <wild/dump.hpp>

#include <map>

namespace wild {

/// Of an object and all that it holds. A value that several share counts for the first.
struct Cost {
    double packed_bytes = 0;
    double memory_bytes = 0; ///< With those in chip memory.
    double chip_bytes = 0;
    double load_ms = 0;  ///< From a floppy to the engine's first frame.
    double frame_ms = 0; ///< In the scene's own view; for an arena that does not show there, in a view of it alone.
};

struct Estimates {
    std::vector<Cost> objects; ///< By their indices. The root's frame is that of the scene's own view.
    double disk_ms = 0;        ///< The part of the load that is spent reading.
    bool can_draw = false;     ///< If not, all frames are 0, and so are the next two.
    double engine_bytes = 0;
    double screen_bytes = 0;                                 ///< Of chip memory.
    std::vector<std::pair<std::string_view, double>> packed; ///< Bytes of the file, by what they hold.
    std::map<std::string_view, double> work;                 ///< What the model has counted.
};

Estimates estimate(const Inspection& file);

} // namespace wild
