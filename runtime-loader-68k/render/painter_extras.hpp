// What the blitter's painter can do beyond the hooks of a WildPainter. A game makes such records itself, so they have
// no room for more. The painter registers here instead, and is known by its `finish` hook.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>
#include <wild_engine.h>

namespace wild::engine {

/// The rows of a picture or of its mask, from the first one that is to be drawn.
struct PictureRows {
    const format::U16* first; ///< Null for a mask that is not there.
    Word to_plane, to_row;    ///< In words.
};

/// The part of a picture's frame that lies within the window.
struct PictureCut {
    static constexpr Long own_colors = -1;

    WildRect target; ///< On the bitmap. It is not empty.
    Word column;     ///< The picture's column that shows at its left.
    Word row_words;  ///< In one row of one of the picture's planes.
    Word depth;
    PictureRows pixels;
    PictureRows mask;
    Long slot; ///< Or `own_colors`. With a slot, the mask is filled in that colour.
};

struct PainterExtras {
    WildPainterHook finish;
    /// Starts any work that has been put off, if the hardware is idle. It never waits.
    WildPainterHook keep_busy;
    /// Returns false, with nothing drawn, if the processor must do it.
    bool (*draw_picture)(WildPainter& painter, const PictureCut& cut);
};

/// Null until such a painter has been made.
extern const PainterExtras* painter_extras;

/// Returns null for any other painter.
inline const PainterExtras* extras_of(const WildPainter& painter) {
    return painter_extras != nullptr && painter_extras->finish == painter.finish ? painter_extras : nullptr;
}

} // namespace wild::engine
