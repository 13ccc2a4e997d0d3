/* What the engine offers only on the Amiga: files, memory, a ready-made screen, and the blitter's painter. Part of
   wild_engine.h. It all works from Kickstart 1.3 on. wildengine.o has only the painter, and wildgame.o has all. */
#ifndef WILD_AMIGA_H
#define WILD_AMIGA_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whole files, for saves and swap records.

   A name has at most 126 bytes. No requester comes up, even for a full or missing disk. The floppy drive needs the
   blitter, so a game that owns the blitter must give it back first. */

/* Replaces a file with `bytes` of data. The data goes to a file with a + after its name, which takes the old file's
   place once it is whole, so a full disk or a crash never loses both. Returns WILD_OK or WILD_ERROR_STORE. */
long WILD_STACK_ARGS wild_dos_write(const char *name, const void *data, long bytes);

/* Reads at most `room` bytes of a file into `buffer`. If the file is missing, it reads the one with a + that an
   interrupted wild_dos_write has left. Returns the bytes that were read, or WILD_ERROR_READ. */
long WILD_STACK_ARGS wild_dos_read(const char *name, void *buffer, long room);

/* Memory. */

/* Returns a block of the system's memory, which is not cleared and may be of any kind, or 0 if there is none. */
void *WILD_STACK_ARGS wild_dos_alloc(long bytes);

/* Gives back a block from wild_dos_alloc. `bytes` must be the size that was asked for. */
void WILD_STACK_ARGS wild_dos_free(void *block, long bytes);

/* A ready-made screen.

   It is 320 pixels wide, and borrows the display and all input from the system, which keeps running. It has three
   buffers, so that a game need not wait for the vertical blank, or two if chip memory is short. Only one screen can be
   open, and the last four functions may be called only while it is. */

/* Opens a screen of 256 rows, with a palette of `colors` longs $00RRGGBB, such as wild_use_palette returns. The palette
   is copied. Returns 1, or 0 if a screen is open, if there is too little chip memory, or if there are more colours than
   the machine can show: 32, or 256 with AGA. */
long WILD_STACK_ARGS wild_screen_open(const WildU32 *palette, long colors);

/* The same with `height` rows, and with WILD_SCREEN_ flags. It also returns 0 if that would take more than 256 lines.
   An NTSC monitor has room for 216, so a higher screen loses evenly spaced rows there, and keeps its proportions. With
   doubled rows, all of the game's coordinates count rows, and each window gets WILD_WINDOW_DOUBLED_ROWS by itself. */
long WILD_STACK_ARGS wild_screen_open_as(const WildU32 *palette, long colors, long height, long flags);

/* Returns the lines of this machine's standard screen: 256 on PAL, and 200 on NTSC. */
long WILD_STACK_ARGS wild_screen_lines(void);

/* Gives the display, the input and the screen's memory back to the system. A program must call it before it ends. It
   does nothing if no screen is open. */
void WILD_STACK_ARGS wild_screen_close(void);

/* Passes the input that has come to wild_input, and moves the mouse pointer. Returns the ticks since the last call, for
   wild_frame_move. */
long WILD_STACK_ARGS wild_screen_input(WildEngine *engine);

/* Returns the frames that the display has shown since the screen was opened: 50 a second on PAL, and 60 on NTSC. */
WildU32 WILD_STACK_ARGS wild_screen_time(void);

/* Gives a window a sky and a ground, which take no painting: on the window's rows, the copper changes the colour of
   slot 0. The sky fades from `zenith` down to `horizon`, which follows the pitch of the window's camera but not its
   roll. The colours are $00RRGGBB. The record must last until the next call, in which `window` may be 0 for none. */
void WILD_STACK_ARGS wild_screen_sky(const WildWindow *window, WildU32 zenith, WildU32 horizon, WildU32 ground);

/* Calls wild_render for a hidden buffer, and shows that buffer from the display's next frame on. It waits only if the
   last picture has yet to be shown. It owns the blitter while it draws, so no draw hook may use a file. */
void WILD_STACK_ARGS wild_screen_draw(WildEngine *engine);

/* The blitter's painter, for a game with a screen of its own. */

/* Returns the bytes that wild_blitter needs, for bitmaps of `width` by `height` pixels. */
long WILD_STACK_ARGS wild_blitter_size(long width, long height);

/* Makes a painter for bitmaps of that size. Their width is a multiple of 16, and the blitter takes up to 1,024 pixels
   each way. `chip_block` is wild_blitter_size bytes of chip memory, which must be cleared. The painter lies in the
   block, and lasts as long as it. Before each wild_render, set the painter's `bitmap`, whose planes are in chip memory
   too. The game must own the blitter during that call. */
WildPainter *WILD_STACK_ARGS wild_blitter(void *chip_block, long width, long height);

#ifdef __cplusplus
}
#endif
#endif
