// The painter's hooks: clearing, queueing and wireframes. blitter.hpp explains the method.
#include "amiga/blitter.hpp"

#include <wild_drawing.hpp>

#include <utility>

namespace wild::amiga {
namespace {

constexpr Word most_blit_rows = 1024;
constexpr Long longest_blit_row = 64; ///< In words.

/// There is room for the stencils of so many polygons that each fill the bitmap.
constexpr Word stencil_screens = 2;

constexpr std::size_t largest_queued = sizeof(QueuedPolygon) + UINT8_MAX * sizeof(WildSpot);

Long mask_bytes(long width, long height) {
    return multiply(word(width / 8), word(height));
}

Long stencil_bytes(long width, long height) {
    return multiply(word(stencil_screens * (width / 8 + stencil_margin)), word(height));
}

/// Starts to clear as much of what has been put off as one blit can take. The blitter must be idle.
void start_clearing(Blitter& self) {
    WildRect& box = self.uncleared;
    const WildRect words = whole_words(box);
    const Word bytes = word((words.right - words.left) >> 3);
    const Word depth = word(self.bitmap.depth);
    const Word rows = std::min(word(box.bottom - box.top), divide(most_blit_rows, depth));
    const WildU8* const start = self.bitmap.planes + multiply(box.top, self.pitch()) + (words.left >> 3);
    const bool is_whole = ((box.left | box.right) & 15) == 0;

    const Chips chips;
    chips.set_two(Bltcon0, std::uint32_t{is_whole ? use_d : std::uint16_t{clear_by_a & ~use_a}} << 16U);
    chips.set_two(Bltafwm, (0xffffU >> (box.left & 15)) << 16U | (0xffffU << (-box.right & 15) & 0xffffU));
    chips.set(Bltadat, -1);
    chips.set(Bltcmod, self.row_bytes() - bytes);
    chips.set(Bltdmod, self.row_bytes() - bytes);
    chips.set(Bltcpt, start);
    chips.set(Bltdpt, start);
    chips.set(Bltsize, blit_size(multiply(rows, depth), bytes / 2));
    box.top = word(box.top + rows);
}

/// Clears from `start` to the next stencil, and a little further.
void clear_up_to_next_stencil(Blitter& self, std::uint8_t* start) {
    const Chips chips;
    Long rows = (self.job.next_stencil - start + 2 * longest_blit_row - 1) / (2 * longest_blit_row);
    for (; rows > 0; rows -= most_blit_rows) {
        chips.wait_for_blitter();
        chips.set_two(Bltcon0, std::uint32_t{use_d} << 16U);
        chips.set(Bltdmod, 0);
        chips.set(Bltdpt, start);
        chips.set(Bltsize, blit_size(std::min<Long>(rows, most_blit_rows), longest_blit_row));
        start += 2 * longest_blit_row * most_blit_rows;
    }
    self.job.next_stencil = self.stencils;
}

/// Clears the mask and the stencils, which follow each other.
void clear_scratch(Blitter& self) {
    PaintJob& job = self.job;
    const bool is_mask_used = !is_empty(job.covered);
    clear_up_to_next_stencil(self, is_mask_used ? job.mask + multiply(job.covered.top, job.row_bytes) : self.stencils);
    job.covered = no_rect;
}

/// Notes that a box of the bitmap may no longer be slot 0.
void note_painted(Blitter& self, const WildRect& box) {
    Buffer& buffer = self.buffer();
    if (holds(self.cleared, box) && !holds(buffer.window, self.cleared))
        buffer = {self.cleared, no_rect};
    if (overlap(box, buffer.window))
        include(buffer.used, intersection(box, buffer.window));
    self.cleared = no_rect;
}

void empty_queue(Blitter& self) {
    self.queue.front = self.queue_room.data() + self.queue_room.size();
    self.queue.box = no_rect;
    self.job.end = self.queue.front;
}

void paint_queue(Blitter& self) {
    PaintJob& job = self.job;
    clear_scratch(self);
    job.next = self.queue.front;
    job.planes = self.bitmap.planes;
    job.row_bytes = self.row_bytes();
    job.pitch = self.pitch();
    job.all_planes = static_cast<std::uint16_t>((1U << self.bitmap.depth) - 1);
    job.dirty_planes = holds(self.cleared, self.queue.box) ? paint_base_layer(self) : job.all_planes;
    while (job.next != job.end && blit_polygons(&job) != 0)
        self.clear_stencils();
    note_painted(self, self.queue.box);
    empty_queue(self);
}

/// Only what has been painted on needs it, and that is put off while the blitter is busy.
void clear(WildPainter* painter, const WildRect* rect) {
    auto& self = *static_cast<Blitter*>(painter);
    self.catch_up();
    Buffer& buffer = self.buffer();
    self.uncleared = holds(buffer.window, *rect) ? intersection(whole_words(buffer.used), *rect) : *rect;
    if (holds(*rect, buffer.used))
        buffer.used = no_rect;
    self.cleared = *rect;
    keep_blitter_busy(painter);
}

[[gnu::cold]] void draw_wireframe(Blitter& self, const WildDrawing& drawing) {
    self.catch_up();
    const WildRect& clip = self.clip;
    // A corner may lie on the window's right or bottom edge, where there is no pixel.
    const auto inside = [&](WildSpot spot) {
        return WildSpot{std::clamp(spot.x, clip.left, word(clip.right - 1)),
                        std::clamp(spot.y, clip.top, word(clip.bottom - 1))};
    };
    for (const WildPolygon* const polygon : polygons_of(drawing)) {
        for_each_side(drawing, *polygon, [&](WildSpot from, WildSpot to, std::uint16_t /*edge*/) {
            LineJob job{self.bitmap.planes, inside(from), inside(to), self.pitch(), 0};
            for (std::uint16_t plane = 0; plane < self.bitmap.depth; ++plane) {
                job.control = (polygon->slot >> plane & 1U) != 0 ? set_by_a : clear_by_a;
                blit_line(&job);
                job.plane += self.row_bytes();
            }
        });
    }
    note_painted(self, clip);
}

void draw(WildPainter* painter, const WildDrawing* drawing) {
    auto& self = *static_cast<Blitter*>(painter);
    if ((self.flags & WILD_WINDOW_WIREFRAME) != 0) {
        draw_wireframe(self, *drawing);
        return;
    }
    for (Long next = 0;; self.catch_up()) {
        const bool is_furthest = self.queue.front == self.job.end;
        next = blit_enqueue(&self.queue, drawing, next, &self.clip);
        if (is_furthest) {
            self.base = drawing->convex != 0 ? self.queue.front : self.job.end;
            self.base_box = self.queue.box;
        }
        if (next == drawing->count)
            return;
    }
}

void finish(WildPainter* painter) {
    auto& self = *static_cast<Blitter*>(painter);
    self.catch_up();
    Chips().wait_for_blitter();
    // The engine's flags are 0 at the end of a frame. Otherwise a window is about to draw in its own way.
    self.cleared = no_rect;
    if (self.flags != 0)
        note_painted(self, self.clip);
}

constexpr engine::PainterExtras extras{.finish = finish, .keep_busy = keep_blitter_busy, .draw_picture = blit_picture};

} // namespace

void Blitter::catch_up() {
    while (!is_empty(uncleared)) {
        Chips().wait_for_blitter();
        start_clearing(*this);
    }
    if (queue.front != job.end)
        paint_queue(*this);
}

void Blitter::clear_stencils() {
    clear_up_to_next_stencil(*this, stencils);
}

void keep_blitter_busy(WildPainter* painter) {
    auto& self = *static_cast<Blitter*>(painter);
    if (Chips().is_blitter_busy())
        return;
    if (!is_empty(self.uncleared))
        start_clearing(self);
    else if (self.job.next_stencil != self.stencils)
        clear_scratch(self);
}

} // namespace wild::amiga

using namespace wild;
using namespace wild::amiga;

long wild_blitter_size(long width, long height) {
    // Clearing goes on to the end of a whole row of the blit.
    return static_cast<long>(sizeof(Blitter)) + mask_bytes(width, height) + stencil_bytes(width, height) +
           2 * longest_blit_row;
}

WildPainter* wild_blitter(void* chip_block, long width, long height) {
    auto& self = *static_cast<Blitter*>(chip_block);
    self.clear = clear;
    self.draw = draw;
    self.finish = finish;
    engine::painter_extras = &extras;

    self.queue.limit = self.queue_room.data() + largest_queued;
    empty_queue(self);
    PaintJob& job = self.job;
    job.mask = reinterpret_cast<std::uint8_t*>(&self + 1);
    job.covered = no_rect;
    job.spare = &self.spare;
    self.stencils = job.mask + mask_bytes(width, height);
    job.next_stencil = self.stencils;
    job.stencils_end = self.stencils + stencil_bytes(width, height);
    return &self;
}
