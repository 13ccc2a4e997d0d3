// An Amiga program that has the blitter paint right across bitmaps of one plane: a polygon on the widest that it takes,
// and a picture that reaches out at both sides. Its return code is 0 if each fills just its own rows.
#include "amiga/display.hpp"

#include <algorithm>

namespace {

using namespace wild::amiga;

constexpr std::int32_t cannot_start = 120;
constexpr WildS16 rows = 16;
constexpr WildS16 top = 4;
constexpr WildS16 bottom = 12;
constexpr std::array<std::uint32_t, 2> palette{};

void draw_polygon(WildPainter& painter) {
    const WildS16 right = painter.clip.right;
    const std::array<WildSpot, 4> spots{{{0, top}, {right, top}, {right, bottom}, {0, bottom}}};
    static constexpr std::array<WildU16, 8> corners{0, 0, 4, 0, 8, 0, 12, 0};
    WildPolygon polygon{};
    polygon.count = 4;
    polygon.slot = 1;
    const WildPolygon* const polygons = &polygon;
    WildDrawing drawing{};
    drawing.spots = spots.data();
    drawing.corners = reinterpret_cast<const WildU8*>(corners.data());
    drawing.polygons = &polygons;
    drawing.count = 1;
    painter.draw(&painter, &drawing);
}

void draw_picture(WildPainter& painter) {
    constexpr WildU16 width = 352;
    constexpr std::int32_t bytes = width / 8 * (bottom - top);
    const Memory pixels(bytes, Memory::Chip);
    std::fill_n(pixels.get(), bytes, WildU8{0xff});
    WildPicture picture{};
    picture.pixels = pixels.get();
    picture.width = width;
    picture.height = bottom - top;
    picture.depth = 1;
    picture.layout = WILD_LAYOUT_PLANES;
    wild_draw_picture(&painter, &picture, 0, -3, top);
}

bool fills_its_rows(WildS16 width, void (&draw)(WildPainter&)) {
    const std::int32_t row_bytes = width / 8;
    const Memory planes(row_bytes * rows, Memory::Chip);
    const Memory block(wild_blitter_size(width, rows), Memory::Chip);
    WildPainter& painter = *wild_blitter(block.get(), width, rows);
    painter.bitmap = {planes.get(), static_cast<WildU16>(width), rows, 1, 0};
    painter.clip = {0, 0, width, rows};
    painter.flags = WILD_WINDOW_GRAPHICS;
    draw(painter);
    painter.finish(&painter);

    for (std::int32_t i = 0; i < row_bytes * rows; ++i) {
        const bool is_within = i >= row_bytes * top && i < row_bytes * bottom;
        if (planes.get()[i] != (is_within ? 0xff : 0))
            return false;
    }
    return true;
}

} // namespace

std::int32_t amiga_main(std::int32_t /*bytes*/, const char* /*line*/) {
    const DisplayMemory chip(palette.size(), {.height = rows});
    if (chip.get() == nullptr)
        return cannot_start;
    Display display(chip, palette);
    display.painter(); // This takes the blitter from the system.
    if (!fills_its_rows(1024, draw_polygon))
        return 1;
    return fills_its_rows(320, draw_picture) ? 0 : 2;
}
