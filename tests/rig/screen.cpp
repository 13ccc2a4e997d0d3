// An Amiga program that shows scene.wild on the ready-made screen until it is stopped. Its argument is a letter:
//   w  The whole screen of 256 rows, with the last eight in slot 1.
//   d  Doubled rows, with a sky that is red above and white below, and a green ground.
#include "amiga/system.hpp"

#include <wild_engine.h>

#include <algorithm>

namespace {

constexpr std::int32_t cannot_start = 10;
constexpr long spare_nodes = 2;

void draw_bar(WildNode* /*window*/, WildPainter* painter) {
    constexpr int bar_rows = 8;
    const WildBitmap& bitmap = painter->bitmap;
    const int row_bytes = bitmap.width / 8;
    for (int y = bitmap.height - bar_rows; y < bitmap.height; ++y)
        std::fill_n(bitmap.planes + y * bitmap.depth * row_bytes, row_bytes, WildU8{0xff});
}

bool open_screen(char mode, WildEngine* engine, WildWindow& view) {
    long colors = 0;
    const WildU32* const palette = wild_use_palette(engine, nullptr, &colors);
    if (mode == 'w') {
        view.rect = {0, 0, 320, 256};
        view.on_draw = draw_bar;
        return wild_screen_open(palette, colors) != 0;
    }
    view.rect = {0, 0, 320, 128};
    if (wild_screen_open_as(palette, colors, 128, WILD_SCREEN_DOUBLED_ROWS | WILD_SCREEN_TWO_BUFFERS) == 0)
        return false;
    wild_screen_sky(&view, 0xff0000, 0xffffff, 0x00ff00);
    return true;
}

} // namespace

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* line) {
    static WildFile file;
    static WildWindow view;
    if (wild_dos_load(&file, "scene.wild") != WILD_OK)
        return cannot_start;
    const long bytes = wild_engine_size(&file, spare_nodes);
    auto* const engine = static_cast<WildEngine*>(wild_dos_alloc(bytes));
    if (engine == nullptr || wild_engine_start(engine, bytes, &file, spare_nodes) != WILD_OK)
        return cannot_start;
    if (!open_screen(line[0], engine, view))
        return cannot_start;

    view.near = WILD_USUAL_NEAR;
    view.flags = WILD_WINDOW_GRAPHICS;
    view.camera = wild_camera(engine);
    wild_window_add(engine, &view, "View");
    for (;;)
        wild_screen_draw(engine);
}
