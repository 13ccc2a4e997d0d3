// A window and a painter for the benchmarks that draw.
#pragma once

#include <wild_engine.h>

namespace bench {

/// Returns a window at the top left of the screen, which shows the world from a camera.
inline WildWindow camera_window(WildNode* camera, WildS16 width, WildS16 height) {
    WildWindow window{};
    window.rect = {.left = 0, .top = 0, .right = width, .bottom = height};
    window.near = WILD_USUAL_NEAR;
    window.flags = WILD_WINDOW_GRAPHICS;
    window.camera = camera;
    return window;
}

/// Returns a painter for 16 colours that paints nothing, so that a frame costs only its geometry.
inline WildPainter null_painter(WildU16 width, WildU16 height) {
    WildPainter painter{};
    painter.draw = [](WildPainter*, const WildDrawing*) {};
    painter.bitmap.width = width;
    painter.bitmap.height = height;
    painter.bitmap.depth = 4;
    return painter;
}

} // namespace bench
