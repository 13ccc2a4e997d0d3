// Polygons by the blitter: outlines with one pixel on each row, and then its fill between them.
#pragma once

#include "boxes.hpp"
#include "hardware.hpp"

#include <wild/core/drawing.hpp>
#include <wild/core/fixed.hpp>

#include <algorithm>

namespace wild::amiga {

enum Minterm : std::uint16_t { Erase = 0x0a, Toggle = 0x4a, Paint = 0xfa };

/// Both control words for a fill from A to D, which goes backwards.
inline constexpr std::uint32_t fill_control = 0x09f00012;

/// A line from its upper end, as the blitter's registers take it.
struct Stroke {
    std::uint32_t control, steps;
    Word error, size;
    Long offset;
    std::uint8_t planes;
};

/// For each band of 32 rows and each word across, the planes in which a stroke that crosses the band ends there.
using Cells = std::array<std::array<std::uint8_t, 32>, 10>;

/// blit.s reads the members in this order.
struct StrokeJob {
    const WildU8* corners;
    const WildSpot* spots;
    std::uint8_t* edge_planes; ///< At each edge's offset.
    const WildPolygon* const* polygons;
    std::uint16_t count;    ///< 1 or more.
    std::uint16_t numbered; ///< The edges below this offset are drawn once, in the planes in which their faces differ.
    WildRect box;
    Word pitch;
    /// 0 for solid lines. 1 for outlines, which have one pixel on each row, up and to the left by one: what the fill
    /// needs to set the pixels whose centres are inside.
    Word inset;
    Stroke* strokes;
    Cells* cells; ///< Or null.
};

/// stencil.s reads the members in this order.
struct FillJob {
    const WildU8* corners;
    const WildSpot* spots;
    void* room; ///< For the spots of one polygon.
    const WildPolygon* const* polygons;
    WildU8* stencil; ///< Zeros between polygons.
    WildU8* planes;
    void* spare;
    std::uint16_t count; ///< 1 or more.
    std::uint16_t depth;
    Word row_bytes, pitch;
    WildRect clip, box;
};

extern "C" {
/// Draws those that are within the clip, and widens the box by them.
void blit_polygons(FillJob* job);
/// Widens the box, and toggles each numbered edge's planes by its faces' slots.
void blit_mark(StrokeJob* job);
/// Makes a stroke for each side, and returns their end. It sets the edges' planes back to 0.
Stroke* blit_plan(const StrokeJob* job);
/// Draws each in its planes, which are `step` apart. Its first pixel goes to `spare`, unless that is null.
void blit_strokes(const Stroke* first, const Stroke* end, const WildU8* bitmap, Long step, void* spare,
                  std::uint32_t control);
}

constexpr std::uint32_t line_control(Minterm minterm) {
    return (0x0b00U | minterm) << 16U;
}

inline void prepare_lines(const Chips& chips, Word pitch) {
    chips.wait_for_blitter();
    chips.set_two(Bltafwm, 0xffffffff);
    chips.set_two(Bltbdat, 0xffff8000);
    chips.set(Bltcmod, pitch);
    chips.set(Bltdmod, pitch);
}

struct Blitter : WildPainter {
    Word row_bytes() const { return word(bitmap.width / 8); }
    Word pitch() const { return word(multiply(row_bytes(), word(bitmap.depth))); }
    WildU8* stencil() { return reinterpret_cast<WildU8*>(this + 1); }
    /// Around all in this buffer that is not slot 0.
    WildRect& used() { return used_by_buffer[bitmap.number & 7U]; }

    /// False, with nothing drawn, unless its place is still empty.
    bool draw_convex(const WildDrawing& drawing);

    StrokeJob job_for(const WildDrawing& drawing, Word line_pitch) {
        return {drawing.corners,  drawing.spots, edge_planes.data(),
                drawing.polygons, drawing.count, 0,
                nothing,          line_pitch,    1,
                strokes.data(),   nullptr};
    }

    std::array<WildRect, 8> used_by_buffer;
    std::uint16_t spare; ///< Takes the first pixel of each outline.
    std::array<std::uint8_t, 512 * format::index_scale> edge_planes;
    Cells cells; ///< Zeros between drawings, like edge_planes.
    std::array<Stroke, most_strokes> strokes;
};

} // namespace wild::amiga
