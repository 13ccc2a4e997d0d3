// Polygons by the blitter: outlines with one pixel on each row, and then its fill between them.
#pragma once

#include "amiga/hardware.hpp"

#include <wild/format/fixed.hpp>
#include <wild_blitter_rules.hpp>
#include <wild_drawing.hpp>

#include <algorithm>

namespace wild::amiga {

enum Minterm : std::uint16_t { Erase = 0x0a, Toggle = 0x4a, Paint = 0xfa };

/// An edge of a convex drawing, or a line.
struct Stroke {
    std::uint16_t changes; ///< A bit for each plane that it is in or that follows one that it is in, but not both.
    std::uint8_t planes;
    std::int8_t state; ///< 0, or 1 once the blitter's registers have taken the place of its ends.
    std::uint16_t edge;
    WildSpot from, to;
    std::array<std::uint32_t, 2> more_registers;
};

inline constexpr Stroke after_strokes{UINT16_MAX, 0, -1, 0, {}, {}, {}};

/// For each band of rows and each word across, the planes in which a stroke that crosses the band ends there.
using Cells = std::array<std::array<std::uint8_t, 32>, 10>;

/// The words across in which a band of a plane has something.
struct Reach {
    Word first, last;
};

struct Buffer {
    WildRect used; ///< Around all that is not slot 0.
    bool is_lone;  ///< That is one convex drawing, with these reaches by plane and band.
    std::array<std::array<Reach, std::tuple_size_v<Cells>>, 8> reaches;
};

/// blit.s reads the members of its jobs in this order.
struct PlanJob {
    const WildU8* corners;
    const WildSpot* spots;
    void* places; ///< At the offset of each of the first 512 edges, room for where its stroke is.
    Stroke* strokes;
    const WildPolygon* const* polygons;
    std::uint16_t count; ///< 1 or more.
    WildRect box;
};

struct LinesJob {
    Stroke* strokes;
    const WildU8* bitmap;
    std::uint32_t control;
    void* spare;  ///< Takes each line's first pixel, unless it is null.
    Cells* cells; ///< For outlines.
    Word pitch;
    /// 0 for solid lines. 1 for outlines, which have one pixel on each row, up and to the left by one: what the fill
    /// needs to set the pixels whose centres are inside.
    Word inset;
};

struct BandsJob {
    const std::uint8_t* cells; ///< Of the first band, like the reaches.
    Reach* reaches;
    const WildU8 *stencil, *plane;
    Word more_words, first_word; ///< Of the new picture.
    Word top, bottom;            ///< Of both pictures.
    Word old_top, old_bottom;    ///< Of the one that the reaches are of.
    Word row_bytes, pitch;
    Word last_plane; ///< After it the cells are zeros again.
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
/// Makes a stroke for each edge, in the planes in which its faces differ, and widens the box. If there are more than
/// most_strokes, that starts at 0, where nothing can be filled in place.
void blit_plan(PlanJob* job);
/// Draws the strokes that have this change. An outline's first drawing marks its cells.
void blit_strokes(const LinesJob* job, std::uint32_t change);
/// Fills the stencil into a plane, as far as the cells or the last picture reach, and keeps the new reaches.
void blit_bands(const BandsJob* job, std::uint32_t plane);
}

inline constexpr std::uint32_t one_pixel_a_row = 2;

constexpr std::uint32_t line_control(Minterm minterm) {
    return (0x0b00U | minterm) << 16U;
}

struct Blitter : WildPainter {
    Word row_bytes() const { return word(bitmap.width / 8); }
    Word pitch() const { return word(multiply(row_bytes(), word(bitmap.depth))); }
    WildU8* stencil() { return reinterpret_cast<WildU8*>(this + 1); }
    Buffer& buffer() {
        return at_offset(buffers.data(), static_cast<std::uint16_t>(multiply(word(bitmap.number & 7), sizeof(Buffer))));
    }
    WildRect& used() { return buffer().used; }

    /// False, with nothing drawn, unless its place is still empty.
    bool draw_convex(const WildDrawing& drawing);

    WildRect uncleared;  ///< Around a lone drawing that counts as cleared, since the next may be filled over it.
    std::uint16_t spare; ///< Takes the first pixel of each outline.
    std::array<Buffer, 8> buffers;
    std::array<std::uint8_t, 512 * format::index_scale> places;
    Cells cells; ///< Zeros between drawings.
    std::array<Stroke, most_strokes + 1> strokes;
};

} // namespace wild::amiga
