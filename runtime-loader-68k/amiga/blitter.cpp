// The painter: clearing, wireframe, and any polygon through a stencil.
#include "amiga/blitter.hpp"

#include <utility>

namespace wild::amiga {
namespace {

/// The stencil has a word to the left of the screen, for the outline of what starts in its first column.
constexpr Word margin = 2;
constexpr Word most_rows = 1024;

/// Clears what has been put off, and returns the painter.
Blitter& catch_up(WildPainter* painter) {
    auto& self = *static_cast<Blitter*>(painter);
    const WildRect box = std::exchange(self.uncleared, nothing);
    if (is_empty(box))
        return self;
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
    return self;
}

/// Only what has been drawn on needs it.
void erase(WildPainter* painter, const WildRect* window) {
    Blitter& self = catch_up(painter);
    Buffer& buffer = self.buffer();
    const bool is_all = holds(self.uncleared = common(whole_words(buffer.used), *window), buffer.used);
    if (is_all)
        buffer.used = nothing;
    if (!std::exchange(buffer.is_lone, false) || !is_all)
        catch_up(painter);
}

[[gnu::cold]] void outline(Blitter& self, const WildDrawing& drawing, const WildPolygon& shape) {
    const WildRect& clip = self.clip;
    const auto inside = [&](WildSpot spot) {
        return WildSpot{std::clamp(spot.x, clip.left, word(clip.right - 1)),
                        std::clamp(spot.y, clip.top, word(clip.bottom - 1))};
    };
    self.strokes[1] = after_strokes;
    LinesJob job{self.strokes.data(), nullptr, 0, nullptr, nullptr, self.pitch(), 0};
    for_each_side(drawing, shape, [&](WildSpot a, WildSpot b, std::uint16_t /*edge*/) {
        const Stroke stroke{1, 0, 0, 0, inside(a), inside(b), {}};
        job.bitmap = self.bitmap.planes;
        for (std::uint16_t plane = 0; plane < self.bitmap.depth; ++plane, job.bitmap += self.row_bytes()) {
            job.control = line_control((shape.slot >> plane & 1U) != 0 ? Paint : Erase);
            self.strokes[0] = stroke;
            blit_strokes(&job, 1);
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
    const bool is_wireframe = (self.flags & WILD_WINDOW_WIREFRAME) != 0;
    if (!is_wireframe && drawing->convex != 0 && self.draw_convex(*drawing))
        return;
    catch_up(painter).buffer().is_lone = false;
    if (is_wireframe)
        for (const WildPolygon* const shape : polygons_of(*drawing))
            outline(self, *drawing, *shape);
    else
        fill(self, *drawing);
}

void finish(WildPainter* painter) {
    Blitter& self = catch_up(painter);
    Chips().wait_for_blitter();
    if (self.flags != 0) { // a window is about to draw in its own way
        include(self.used(), self.clip);
        self.buffer().is_lone = false;
    }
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
    for (Buffer& buffer : blitter.buffers)
        buffer.used = {0, 0, word(width), word(height)};
    blitter.uncleared = nothing;
    blitter.clear = erase;
    blitter.draw = draw;
    blitter.finish = finish;
    return &blitter;
}
