/* Windows, and drawing in them. Part of wild_engine.h.

   A window is a rectangle of the screen. It may show the world from a camera, draw contents of its own, take input, or
   do all three. The game owns its WildWindow record, and the engine gives it a node under World.Windows. Polygons reach
   the screen through a WildPainter: that of wild_blitter, or one of the game's own. */
#ifndef WILD_WINDOWS_H
#define WILD_WINDOWS_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Windows. */

/* Adds a window. The record is not copied, so it must last until the node is deleted, which removes the window. `name`
   is as for wild_node_add. Returns the window's node, or 0 if no node is free or the name is not allowed. */
WildNode *WILD_STACK_ARGS wild_window_add(WildEngine *engine, WildWindow *window, const char *name);

/* Returns the record of a window's node, or 0 for any other node. */
WildWindow *WILD_STACK_ARGS wild_window(const WildNode *node);

/* Has a window drawn again, in every buffer. Call it after changing a WildWindow, or what its draw hook shows. If the
   change may uncover or reorder other windows, pass the node World.Windows instead, which has the whole screen redrawn.
   A window with a camera notices changes to the world by itself. */
void WILD_STACK_ARGS wild_window_changed(WildNode *node);

/* Draws into the painter's bitmap, from the lowest priority up, the windows that are out of date in it. The engine
   tells a game's buffers apart by the bitmap's `number`, so set the bitmap before each call. When it returns, the
   painter has finished. */
void WILD_STACK_ARGS wild_render(WildEngine *engine, WildPainter *painter);

/* Returns the sector that a window's camera shows at the pixel (x, y) of the screen, or 0 if it shows none there.
   Unless `face` is 0, sets *face to the number of the face in that sector. `window` must be a window's node. This takes
   as long as drawing the window does, less the painting. */
WildNode *WILD_STACK_ARGS wild_pick(WildNode *window, long x, long y, long *face);

/* Pictures and text.

   The two functions that draw are for a window's draw hook. They take the screen's coordinates of the top left
   corner, clip to the window, and have finished when they return. With the painter of wild_blitter they use the
   blitter, unless a picture is drawn in its own colours and is not in chip memory. */

/* Fills in *picture for a Texture object, and returns 1. Returns 0 unless the texture's layout is bitplanes. The
   picture points into the texture's file, which must stay loaded while it is used. */
long WILD_STACK_ARGS wild_picture(const WildObject *texture, WildPicture *picture);

/* Draws a frame of a picture, through its mask if it has one. Frames count from 0, and `frame` is not checked. */
void WILD_STACK_ARGS wild_draw_picture(WildPainter *painter, const WildPicture *picture, long frame, long x, long y);

/* Draws one line of UTF-8 text, in a font that is a picture with `glyphs`. Each character is one frame wide. A capital
   stands in for a small letter that the font lacks, and any other missing character leaves a gap. The text is drawn in
   the palette's `slot`, or if that is -1 in the font's own colours. */
void WILD_STACK_ARGS wild_draw_text(WildPainter *painter, const WildPicture *font, const char *text, long x, long y,
                                    long slot);

/* Returns a built-in font of 4 by 5 pixels, with digits, capitals and the signs ._-:!?,>' only. Only wildgame.o has
   this function. */
const WildPicture *WILD_STACK_ARGS wild_small_font(void);

#ifdef __cplusplus
}
#endif
#endif
