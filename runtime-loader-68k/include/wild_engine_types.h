/* The engine's opaque types, and the contracts of the hooks that a game gives it. Include wild_engine.h, not this
   file. */
#ifndef WILD_ENGINE_TYPES_H
#define WILD_ENGINE_TYPES_H

#include "wild.h"

/* One running engine. It lies at the start of the block that the game has given it. */
typedef struct WildEngine WildEngine;

/* A node of the engine's tree. A pointer to one is valid until the node is deleted or its piece is unloaded. */
typedef struct WildNode WildNode;

/* A number that names a node for good, whether its piece is loaded or not, and across saves. 0 names none. */
typedef WildU32 WildHandle;

/* A cell of the hex grid. From the top bit down: its column and its row across the world, signed and in 12 bits each,
   and the number of its interior in 8 bits. */
typedef WildU32 WildCell;

/* wild_engine_tables.h defines these records. */
struct WildDrawing;
struct WildInput;
struct WildPainter;
struct WildRect;

/* The game's logic. */

/* Is called when an event of wild_post or wild_send fires, with the node and the value that the event was given. */
typedef void (WILD_STACK_ARGS *WildHandler)(WildNode *node, long value);

/* Carries out one of the player's actions on the controlled node. `action` is the pointer that wild_bind was given.
   `amount` is 1 for a press, 0 for a release, or for a move of the mouse its signed distance in pixels. */
typedef void (WILD_STACK_ARGS *WildActor)(WildNode *node, const char *action, long amount);

/* Gets a message that the node's script, if it has one, does not take. See wild_tell. */
typedef void (WILD_STACK_ARGS *WildMessageHook)(WildNode *node, long message, long value);

/* Is called when the script of `self` calls a function that it has declared `extern`. `number` counts those
   declarations from 0. `arguments` lasts only for the call: an object in it is a WildHandle, and wild_text reads a
   text. The script gets the result. */
typedef long (WILD_STACK_ARGS *WildExtern)(WildNode *self, long number, const WildS32 *arguments);

/* The hooks of a WildWindow. */

/* Draws a window's own contents, after its view of the world if it has one. The processor may touch the painter's
   bitmap, within the painter's `clip`. */
typedef void (WILD_STACK_ARGS *WildDrawHook)(WildNode *window, struct WildPainter *painter);

/* Gets input for a window. Returns 1 to take it, or 0 to leave it to the player's actions. */
typedef long (WILD_STACK_ARGS *WildInputHook)(WildNode *window, const struct WildInput *input);

/* The hooks of a WildPainter. None of them may call the engine. */

/* Sets a rectangle of the painter's bitmap to slot 0 of the palette. */
typedef void (WILD_STACK_ARGS *WildRectHook)(struct WildPainter *painter, const struct WildRect *rect);

/* Paints polygons of one sector. Drawings come from back to front, and a sector may have several.
   `drawing` lasts only for the call. */
typedef void (WILD_STACK_ARGS *WildDrawingHook)(struct WildPainter *painter, const struct WildDrawing *drawing);

/* Returns when all painting is done, so that the processor may touch the bitmap. */
typedef void (WILD_STACK_ARGS *WildPainterHook)(struct WildPainter *painter);

/* The hooks of a WildStore, which keeps the swap records of pieces that are not loaded. */

/* Keeps a copy of `record` under `number`, in place of any earlier one. If `bytes` is 0, it only forgets the earlier
   one. Returns 1, or 0 if it cannot. */
typedef long (WILD_STACK_ARGS *WildPutHook)(void *user, long number, const void *record, long bytes);

/* Copies the record `number` into `buffer`, which has `room` bytes. Returns the record's bytes, or 0 if it cannot. */
typedef long (WILD_STACK_ARGS *WildGetHook)(void *user, long number, void *buffer, long room);

#endif
