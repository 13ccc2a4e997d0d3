// A view is what one window shows: its camera and its frustum.
#pragma once

#include "core/pose.hpp"

#include <wild_engine.h>

namespace wild::engine {

struct View {
    /// Two opposite sides of the frustum.
    struct Borders {
        /// The pixels from the window's middle to the low side, to the high side, and to the nearer side less one.
        std::array<Word, 3> halves;
        /// For each of those, at least the length of that plane's normal.
        std::array<Word, 3> lengths;
    };

    std::uint32_t stamp;        ///< Changes whenever the rest does.
    const WildWindow* window;   ///< Null if the rest is to be computed again.
    std::uint32_t camera_stamp; ///< The stamp of the camera's node for which this was computed.
    WildU16 width, height;      ///< Of the bitmap.

    WildRect clip;
    Pose camera;
    bool is_turned; ///< The camera's axes are not the world's.
    WildSpot middle;
    Long near, far;
    Borders across, down;

    /// A box around the frustum, in the world's frame. Only a view with a near enough far plane has one.
    Longs low, high;
    bool has_box;

    WildPainter* painter;
};

} // namespace wild::engine
