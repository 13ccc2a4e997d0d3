// Drawing one frame of a picture within the window that is being drawn.
#pragma once

#include "render/painter_extras.hpp"

namespace wild::engine {

struct Placement {
    Long frame;
    Long x, y;    ///< Of its top left corner.
    Long columns; ///< How many of its first columns are drawn.
    Long slot;    ///< As for a PictureCut.
};

void draw_frame(WildPainter& painter, const WildPicture& picture, const Placement& place);

/// What a frame fills when it is drawn in one colour, from a row on: its mask, or else its first plane.
PictureRows shape_of(const WildPicture& picture, Long frame, Word row);

} // namespace wild::engine
