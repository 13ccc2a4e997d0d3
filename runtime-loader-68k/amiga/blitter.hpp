// The painter that uses the blitter. It queues the polygons that it is given, and paints them from front to back.
//
// A polygon is outlined in a *stencil*, with one pixel on each row, and filled there. The stencil is then cut into the
// bitplanes, wherever a *coverage mask* says that nothing nearer has been painted, and is added to that mask. So each
// pixel is painted once. On a cleared background that needs only the planes in which the slot has a 1, and a polygon
// whose box is covered needs nothing at all.
//
// The bitplanes, the mask and the stencils are cleared while the processor works on the next frame's geometry.
#pragma once

#include "amiga/hardware.hpp"
#include "render/painter_extras.hpp"

#include <wild_rects.hpp>

namespace wild::amiga {

/// A polygon in the queue. Its spots follow it.
struct QueuedPolygon {
    WildRect box;
    std::uint16_t slot;
    std::uint16_t last_spot; ///< Their count, less 1.
};

/// The queue grows downwards, so the nearest polygon is at its lowest address.
struct Queue {
    std::uint8_t* front;       ///< The polygon that was added last.
    const std::uint8_t* limit; ///< There is room for any polygon while `front` is above this.
    WildRect box;              ///< Around all its polygons.
};

struct PaintJob {
    const std::uint8_t* next;   ///< The next polygon of the queue.
    std::uint8_t* next_stencil; ///< All is zeros from here to `stencils_end`.
    const std::uint8_t* end;    ///< Of the queue.
    const std::uint8_t* stencils_end;
    std::uint8_t* mask;
    std::uint8_t* planes;
    void* spare; ///< A word of chip memory, which takes the first pixel of each side.
    Word row_bytes, pitch;
    std::uint16_t all_planes;   ///< A bit for each.
    std::uint16_t dirty_planes; ///< Those in which the background may not be zeros.
    WildRect covered;           ///< Around all that is set in the mask.
};

struct OutlineJob {
    const std::uint8_t* first; ///< A polygon of the queue.
    const std::uint8_t* end;
    std::uint8_t* stencil;
    void* spare;
    WildSpot origin; ///< The spot whose outline is the stencil's first pixel.
    Word pitch;
    std::uint16_t plane; ///< Only polygons whose slot has this bit are outlined.
};

struct LineJob {
    std::uint8_t* plane;
    WildSpot from, to;
    Word pitch;
    std::uint16_t control; ///< BLTCON0, without the shift.
};

extern "C" {
/// Adds a drawing's polygons to the queue, from number `first` on, except any that are empty or not within the clip.
/// Returns the number of the first one for which there was no room, or else the drawing's count.
Long blit_enqueue(Queue* queue, const WildDrawing* drawing, Long first, const WildRect* clip);

/// Paints the queue. Returns 0 when that is done, or 1 if the stencils must be cleared before it can go on.
Long blit_polygons(PaintJob* job);

/// Outlines a run of the queue's polygons in one stencil.
void blit_outlines(const OutlineJob* job);

/// Draws a solid line in one plane.
void blit_line(const LineJob* job);
}

// The bits of BLTCON0 that enable its channels.
inline constexpr std::uint16_t use_a = 0x0800;
inline constexpr std::uint16_t use_b = 0x0400;
inline constexpr std::uint16_t use_c = 0x0200;
inline constexpr std::uint16_t use_d = 0x0100;

/// The blitter's function is a truth table, which is written with bitwise operators on these columns.
namespace minterm {
inline constexpr std::uint16_t a = 0xf0, not_a = 0x0f;
inline constexpr std::uint16_t b = 0xcc, not_b = 0x33;
inline constexpr std::uint16_t c = 0xaa, not_c = 0x55;
} // namespace minterm

// Values for BLTCON0, which set or clear the destination where A is set.
inline constexpr std::uint16_t set_by_a = use_a | use_c | use_d | (minterm::c | minterm::a);
inline constexpr std::uint16_t clear_by_a = use_a | use_c | use_d | (minterm::c & minterm::not_a);

/// BLTCON0 and BLTCON1 for an exclusive fill from A to D, which runs backwards.
inline constexpr std::uint32_t fill_control = std::uint32_t{use_a | use_d | minterm::a} << 16U | 0x12U;

/// A stencil has one more word to its left, for the outline of what starts at a word's first pixel.
inline constexpr Word stencil_margin = 2;

inline WildRect whole_words(const WildRect& box) {
    return {word(box.left & ~15), box.top, word((box.right + 15) & ~15), box.bottom};
}

/// The value for BLTSIZE. It takes up to 1,024 rows of up to 64 words.
inline std::int32_t blit_size(Long rows, Long words) {
    return rows << 6 | (words & 63);
}

/// What is known of one of the game's buffers: within `window`, all that is outside `used` is slot 0.
struct Buffer {
    WildRect window;
    WildRect used;
};

/// It starts the painter's block of chip memory. The mask follows it, and then the stencils.
struct Blitter : WildPainter {
    static constexpr std::size_t queue_bytes = 8192;

    Word row_bytes() const { return word(bitmap.width / 8); }
    Word pitch() const { return word(multiply(row_bytes(), word(bitmap.depth))); }
    Buffer& buffer() { return buffers[bitmap.number & 7U]; }

    /// Paints all that is queued, and clears what has been put off. The last blit may still be running.
    void catch_up();

    /// Clears the stencils. The blit may still be running.
    void clear_stencils();

    Queue queue;
    const std::uint8_t* base; ///< Where the queue's furthest drawing starts if that is convex, and else its end.
    WildRect base_box;
    PaintJob job;
    std::uint8_t* stencils;

    WildRect uncleared; ///< The part of the bitmap whose clearing has been put off.
    WildRect cleared;   ///< The last rectangle that was cleared, until anything is painted.
    std::array<Buffer, 8> buffers;

    std::uint16_t spare;
    std::array<std::uint16_t, 64> row_mask; ///< For pictures.
    alignas(2) std::array<std::uint8_t, queue_bytes> queue_room;
};

/// Paints the polygons from `base` on, and takes them off the job's end, if that pays. Returns a bit for each plane
/// that it has painted in.
std::uint16_t paint_base_layer(Blitter& self);

/// The `draw_picture` of the painter's extras.
bool blit_picture(WildPainter& painter, const engine::PictureCut& cut);

/// Their `keep_busy`. A screen also calls it after wild_render, so that the blitter works beside the game's logic.
void keep_blitter_busy(WildPainter* painter);

} // namespace wild::amiga
