// The painter: clearing, wireframe, and any polygon through a stencil.
#include "blitter.hpp"

namespace wild::amiga {
namespace {

/// The stencil has a word to the left of the screen, for the outline of what starts in its first column.
constexpr Word margin = 2;
constexpr Word most_rows = 1024;

/// Only what has been drawn on needs it.
void erase(WildPainter* painter, const WildRect* window) {
    auto& self = *static_cast<Blitter*>(painter);
    const WildRect box = common(whole_words(self.used()), *window);
    if (is_empty(box))
        return;
    const Chips chips;
    const WildRect words = whole_words(box);
    const Word bytes = word((words.right - words.left) >> 3);
    const Word row_bytes = self.row_bytes();
    const WildU8* start = self.bitmap.planes + multiply(box.top, self.pitch()) + (words.left >> 3);
    const bool is_whole = ((box.left | box.right) & 15) == 0;
    chips.wait_for_blitter();
    chips.set_two(Bltcon0, is_whole ? 0x01000000 : (0x0300U | Erase) << 16U);
    chips.set_two(Bltafwm, (0xffffU >> (box.left & 15)) << 16U | (0xffffU << (-box.right & 15) & 0xffffU));
    chips.set(Bltadat, -1);
    chips.set(Bltcmod, row_bytes - bytes);
    chips.set(Bltdmod, row_bytes - bytes);
    chips.set(Bltcpt, start);
    chips.set(Bltdpt, start);
    // Each blit carries on where the one before ended. The largest comes last, to run beside the processor.
    for (Word rows = word(multiply(word(box.bottom - box.top), word(self.bitmap.depth))); rows > 0;
         rows = word((rows - 1) & -most_rows)) {
        chips.wait_for_blitter();
        chips.set(Bltsize, rows * 64 + (bytes / 2 & 63));
    }
    if (holds(box, self.used()))
        self.used() = nothing;
}

[[gnu::cold]] void outline(Blitter& self, const WildDrawing& drawing, const WildPolygon& shape) {
    static constexpr std::array<format::Corner, 2> corners{{{0, 0}, {sizeof(WildSpot), 0}}};
    const WildRect& clip = self.clip;
    const auto inside = [&](WildSpot spot) {
        return WildSpot{std::clamp(spot.x, clip.left, word(clip.right - 1)),
                        std::clamp(spot.y, clip.top, word(clip.bottom - 1))};
    };
    const WildPolygon line{0, corners.size(), 0, 0, 0, shape.slot};
    const WildPolygon* const list = &line;
    std::array<WildSpot, 2> ends;
    StrokeJob job = self.job_for({nullptr, ends.data(), reinterpret_cast<const WildU8*>(corners.data()), &list, 1, 0},
                                 self.pitch());
    job.inset = 0;
    prepare_lines(Chips(), job.pitch);
    for_each_side(drawing, shape, [&](WildSpot a, WildSpot b, std::uint16_t /*edge*/) {
        ends = {inside(a), inside(b)};
        blit_plan(&job);
        for (const Minterm minterm : {Paint, Erase}) {
            blit_strokes(job.strokes, job.strokes + 1, self.bitmap.planes, self.row_bytes(), nullptr,
                         line_control(minterm));
            job.strokes->planes ^= static_cast<std::uint8_t>((1U << self.bitmap.depth) - 1);
        }
    });
    include(self.used(), clip);
}

void fill(Blitter& self, const WildDrawing& drawing) {
    FillJob job{
        drawing.corners, drawing.spots, self.strokes.data(), drawing.polygons, self.stencil(), self.bitmap.planes,
        &self.spare,     drawing.count, self.bitmap.depth,   self.row_bytes(), self.pitch(),   self.clip,
        nothing};
    blit_polygons(&job);
    include(self.used(), job.box);
}

void draw(WildPainter* painter, const WildDrawing* drawing) {
    auto& self = *static_cast<Blitter*>(painter);
    if ((self.flags & WILD_WINDOW_WIREFRAME) != 0)
        for (const WildPolygon* const shape : polygons_of(*drawing))
            outline(self, *drawing, *shape);
    else if (drawing->convex == 0 || !self.draw_convex(*drawing))
        fill(self, *drawing);
}

void finish(WildPainter* self) {
    Chips().wait_for_blitter();
    if (self->flags != 0) // a window is about to draw in its own way
        include(static_cast<Blitter*>(self)->used(), self->clip);
}

} // namespace
} // namespace wild::amiga

using namespace wild;
using namespace wild::amiga;

long wild_blitter_size(long width, long height) {
    return static_cast<long>(sizeof(Blitter)) + multiply(word(width / 8 + margin), word(height));
}

WildPainter* wild_blitter(void* chip_block, long width, long height) {
    auto& blitter = *static_cast<Blitter*>(chip_block);
    blitter.used_by_buffer.fill({0, 0, word(width), word(height)});
    blitter.clear = erase;
    blitter.draw = draw;
    blitter.finish = finish;
    return &blitter;
}
