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

/// Makes the polygon in the stencil, cuts it into each plane, and erases the stencil.
void fill(Blitter& self, const WildDrawing& drawing, const WildPolygon& shape) {
    const Word row_bytes = self.row_bytes();
    const Word stencil_pitch = word(row_bytes + margin);
    WildPolygon plain = shape;
    plain.slot = 1;
    const WildPolygon* const list = &plain;
    StrokeJob job = self.job_for(drawing, stencil_pitch);
    job.polygons = &list;
    job.count = 1;
    blit_mark(&job);
    const WildRect& box = job.box;
    if (is_empty(box) || !holds(self.clip, box))
        return;
    const Stroke* const end = blit_plan(&job);
    const Chips chips;
    WildU8* const origin = self.stencil() + stencil_pitch + margin;
    prepare_lines(chips, stencil_pitch);
    blit_strokes(job.strokes, end, origin, 0, &self.spare, line_control(Toggle));
    const Word rows = word(box.bottom - box.top);
    const Word outer = word((box.left - 1) >> 3 & ~1);
    const Word left = word(box.left >> 3 & ~1);
    const Word right = word((box.right + 15) >> 3 & ~1);
    const WildU8* const first = origin + multiply(box.top, stencil_pitch) + left;
    const WildU8* const last = origin + multiply(word(box.bottom - 1), stencil_pitch) + right - 2;
    chips.poll_blitter();
    chips.set_two(Bltcon0, fill_control);
    chips.set(Bltamod, stencil_pitch - (right - outer));
    chips.set(Bltdmod, stencil_pitch - (right - outer));
    chips.set(Bltapt, last);
    chips.set(Bltdpt, last);
    chips.set(Bltsize, rows * 64 + (right - outer) / 2);

    include(self.used(), box);
    const Word pitch = self.pitch();
    const Word size = word(rows * 64 + (right - left) / 2);
    const Word stencil_modulo = word(stencil_pitch - (right - left));
    const Word screen_modulo = word(pitch - (right - left));
    const WildU8* screen = self.bitmap.planes + multiply(box.top, pitch) + left;
    chips.poll_blitter();
    chips.set(Bltamod, stencil_modulo);
    chips.set(Bltcmod, screen_modulo);
    chips.set(Bltdmod, screen_modulo);
    for (std::uint32_t planes = shape.slot | 1U << self.bitmap.depth; planes > 1; planes >>= 1U, screen += row_bytes) {
        chips.set_two(Bltcon0, (planes & 1U) != 0 ? (0x0b00U | Paint) << 16U : (0x0b00U | Erase) << 16U);
        chips.set(Bltapt, first);
        chips.set(Bltcpt, screen);
        chips.set(Bltdpt, screen);
        chips.set(Bltsize, size);
        chips.wait_for_blitter();
    }
    chips.set_two(Bltcon0, 0x01000000);
    chips.set(Bltdmod, stencil_modulo);
    chips.set(Bltdpt, first);
    chips.set(Bltsize, size);
}

void draw(WildPainter* painter, const WildDrawing* drawing) {
    auto& self = *static_cast<Blitter*>(painter);
    const bool is_bare = (self.flags & WILD_WINDOW_WIREFRAME) != 0;
    if (!is_bare && drawing->convex != 0 && self.draw_convex(*drawing))
        return;
    for (const WildPolygon* const shape : polygons_of(*drawing))
        (is_bare ? outline : fill)(self, *drawing, *shape);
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
    return static_cast<long>(sizeof(Blitter)) + multiply(word(width / 8 + margin), word(height + 1));
}

WildPainter* wild_blitter(void* chip_block, long width, long height) {
    auto& blitter = *static_cast<Blitter*>(chip_block);
    blitter.used_by_buffer.fill({0, 0, word(width), word(height)});
    blitter.clear = erase;
    blitter.draw = draw;
    blitter.finish = finish;
    return &blitter;
}
