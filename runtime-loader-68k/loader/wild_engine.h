/* The Wild engine for C89 and C++. See docs/engine.md.
   Made from the .def files by the build's `generate` target. */
#ifndef WILD_ENGINE_H
#define WILD_ENGINE_H

#include "wild.h"

typedef struct WildEngine WildEngine;
typedef struct WildNode WildNode;
typedef void (WILD_STACK_ARGS *WildHandler)(WildNode *node, long value);
/* `amount` is 1 for a press, 0 for a release, or how far the mouse moved. */
typedef void (WILD_STACK_ARGS *WildActor)(WildNode *node, const char *action, long amount);

#define WILD_FOCAL_LENGTH 256 /* In pixels */
#define WILD_USUAL_NEAR 16 /* The viewer's near plane */
#define WILD_ANGLE_TURN 4096 /* Angles in a full turn */
#define WILD_NO_EDGE 0xFFFFUL /* The edge of each corner in the drawing of a sector that needed clipping */
#define WILD_WINDOW_GRAPHICS 1 /* In a window's flags: it is in the graphics layer */
#define WILD_WINDOW_INPUT 2 /* In a window's flags: it is in the input layer */
#define WILD_WINDOW_HIDDEN 4 /* In a window's flags: it is neither drawn nor pointed at */
#define WILD_WINDOW_ALWAYS 8 /* In a window's flags: it hears all input */
#define WILD_WINDOW_WIREFRAME 16 /* In a window's flags: its scene is drawn as bare geometry */
#define WILD_INPUT_MOVE 1 /* Kind of input: the pointer is at x and y */
#define WILD_INPUT_PRESS 2 /* Kind of input: a key or a button goes down */
#define WILD_INPUT_RELEASE 3 /* Kind of input: it comes up */
#define WILD_INPUT_ENTER 4 /* Only from the engine: the pointer has come into the window */
#define WILD_INPUT_LEAVE 5 /* Only from the engine: it has left */
#define WILD_INPUT_FOCUS 6 /* Only from the engine: the window now gets the keys */
#define WILD_INPUT_BLUR 7 /* Only from the engine: it no longer does */
#define WILD_CODE_MOUSE_LEFT 128 /* Codes below this are the Amiga's raw keys */
#define WILD_CODE_MOUSE_RIGHT 129 /* A button */
#define WILD_CODE_JOYSTICK 136 /* Plus 0 to 4: up, down, left, right and fire */
#define WILD_CODE_MOUSE_X 144 /* For the player: how far the pointer moved */
#define WILD_CODE_MOUSE_Y 145 /* The same, downwards */
#define WILD_MOST_BINDINGS 32 /* Of codes to actions */

/* Pixels from left and top, up to but not including right and bottom */
typedef struct WildRect {
    WildS16 left;
    WildS16 top;
    WildS16 right;
    WildS16 bottom;
} WildRect;

/* A place between pixels */
typedef struct WildSpot {
    WildS16 x;
    WildS16 y;
} WildSpot;

/* A face as it shows in a window */
typedef struct WildPolygon {
    WildU16 corners; /* Offset of its first corner in the drawing's */
    WildU8 count; /* Of corners */
    WildU8 front; /* 1 if its front shows, and 0 if its back does */
    WildU16 face; /* Its offset in FACES */
    WildU8 level; /* Of light, from 0 to 15 */
    WildU8 slot; /* In the palette */
} WildPolygon;

/* Polygons of one sector, within the window and from back to front */
typedef struct WildDrawing {
    WildNode *node; /* The sector */
    const WildSpot *spots; /* A corner's point is an offset in these */
    const WildU8 *corners; /* WildCorner records */
    const WildPolygon *const *polygons;
    WildU16 count; /* Of polygons */
    WildU16 convex; /* 1 if they do not overlap */
} WildDrawing;

/* Interleaved bitplanes, which the game owns */
typedef struct WildBitmap {
    WildU8 *planes; /* Each row of each plane in turn */
    WildU16 width; /* A multiple of 16 */
    WildU16 height;
    WildU16 depth;
    WildU16 number; /* Which of the game's buffers this is, from 0 to 7 */
} WildBitmap;

/* What turns polygons into pixels. Any hook but draw may be 0 */
typedef struct WildPainter {
    void (WILD_STACK_ARGS *clear)(struct WildPainter *painter, const WildRect *rect); /* Sets a window to slot 0 */
    void (WILD_STACK_ARGS *draw)(struct WildPainter *painter, const WildDrawing *drawing); /* Gets what shows, from back to front. It must not call the engine */
    void (WILD_STACK_ARGS *finish)(struct WildPainter *painter); /* Returns when the processor may touch the bitmap */
    WildBitmap bitmap; /* To draw in */
    WildRect clip; /* The window that is being drawn; set by the engine */
    WildU32 flags; /* That window's flags */
} WildPainter;

/* One thing that happened */
typedef struct WildInput {
    WildU16 kind; /* An INPUT_ number */
    WildU16 code; /* For a press or a release */
    WildS16 x; /* For a move; the engine sets it for the others */
    WildS16 y;
} WildInput;

/* The game's own record, which must last until its node is deleted */
typedef struct WildWindow {
    WildRect rect;
    WildS32 near; /* What is nearer is cut off */
    WildS32 far; /* A sector that is wholly further is left out; 0 for no limit */
    WildS16 priority; /* Higher ones are drawn later */
    WildS16 input_priority; /* Higher ones are pointed at first */
    WildU32 flags; /* WINDOW_ bits */
    WildNode *camera; /* Whose view of the world it shows, or 0 */
    void (WILD_STACK_ARGS *on_draw)(WildNode *window, WildPainter *painter); /* Called after that, or 0 */
    long (WILD_STACK_ARGS *on_input)(WildNode *window, const WildInput *input); /* Returns 0 to leave the input to the player, or is 0 */
    void *user; /* For the game */
    WildU32 faces; /* Set by the engine: how many it last drew */
} WildWindow;

/* Bitplanes to draw from, as a texture has them */
typedef struct WildPicture {
    const WildU8 *pixels;
    const WildU8 *mask; /* Or 0 */
    const char *glyphs; /* The character of each frame, or 0 */
    WildU16 width; /* Of a frame */
    WildU16 height;
    WildU16 depth;
    WildU16 layout; /* LAYOUT_PLANES or LAYOUT_INTERLEAVED */
} WildPicture;

#ifdef __cplusplus
extern "C" {
#endif

/* The bytes that an engine needs for a loaded scene (or 0), with room for `spare` more nodes and their events. */
long WILD_STACK_ARGS wild_engine_size(const WildFile *file, long spare);
/* Makes the world in a block of so many bytes. The file must stay loaded. Returns WILD_OK or WILD_ERROR_MEMORY. */
long WILD_STACK_ARGS wild_engine_start(WildEngine *block, long bytes, const WildFile *file, long spare);
/* Runs so many ticks of 1/50 s. */
void WILD_STACK_ARGS wild_frame_move(WildEngine *engine, long ticks);
/* Draws the windows that the painter's buffer does not show as they are. */
void WILD_STACK_ARGS wild_render(WildEngine *engine, WildPainter *painter);
void WILD_STACK_ARGS wild_pause(WildEngine *engine, long paused);
/* Makes the world anew from the file. Windows and bindings stay. Not from within a hook. */
long WILD_STACK_ARGS wild_new_game(WildEngine *engine);
WildU32 WILD_STACK_ARGS wild_time(const WildEngine *engine);
WildNode * WILD_STACK_ARGS wild_world(const WildEngine *engine);
/* Player.Camera, which starts at the scene's view. */
WildNode * WILD_STACK_ARGS wild_camera(const WildEngine *engine);

/* The tree. Each gives 0 for none, for a name that a brother has, or for no room. A name is not copied. */
WildNode * WILD_STACK_ARGS wild_node_child(const WildNode *node);
WildNode * WILD_STACK_ARGS wild_node_brother(const WildNode *node);
WildNode * WILD_STACK_ARGS wild_node_find(WildNode *from, const char *path);
WildNode * WILD_STACK_ARGS wild_node_add(WildNode *holder, const char *name);
WildNode * WILD_STACK_ARGS wild_node_spawn(WildNode *holder, const WildObject *prototype, const char *name);
const char * WILD_STACK_ARGS wild_node_name(const WildNode *node);
long WILD_STACK_ARGS wild_node_rename(WildNode *node, const char *name);
/* With all that it holds, and out of every layer. Safe within any hook. */
void WILD_STACK_ARGS wild_node_delete(WildNode *node);
/* What it was made from, for its attributes and friends. */
const WildObject * WILD_STACK_ARGS wild_node_object(const WildNode *node);
/* A pointer of the game's own. An action uses its own. */
void ** WILD_STACK_ARGS wild_node_user(WildNode *node);
void WILD_STACK_ARGS wild_node_hide(WildNode *node, long hidden);
/* In its Parent's frame. It turns about X, then Y, then Z. */
void WILD_STACK_ARGS wild_node_place(WildNode *node, long x, long y, long z);
void WILD_STACK_ARGS wild_node_turn(WildNode *node, long x, long y, long z);
void WILD_STACK_ARGS wild_node_set_ref(WildNode *node, const WildRef *ref);
/* In the world's frame. */
void WILD_STACK_ARGS wild_node_ref(WildNode *node, WildRef *ref);

/* Calls the handler after `delay` ticks, from an arena's calendar or with 0 the global one. */
long WILD_STACK_ARGS wild_post(WildNode *node, WildNode *arena, long delay, WildHandler handler, long value);
/* From its start. `targets` are for moves with a sector-id, and must last; or 0. */
long WILD_STACK_ARGS wild_action_play(WildNode *action, WildNode *const *targets);
void WILD_STACK_ARGS wild_action_stop(WildNode *action);

WildNode * WILD_STACK_ARGS wild_window_add(WildEngine *engine, WildWindow *window, const char *name);
WildWindow * WILD_STACK_ARGS wild_window(const WildNode *node);
/* Has a window drawn again. Call it after changing a WildWindow: with the node Windows, if that may uncover others. */
void WILD_STACK_ARGS wild_window_changed(WildNode *node);
/* The sector that shows at a pixel, or 0. `face` may be 0. */
WildNode * WILD_STACK_ARGS wild_pick(WildNode *window, long x, long y, long *face);
/* 0 unless the texture has bitplanes. */
long WILD_STACK_ARGS wild_picture(const WildObject *texture, WildPicture *picture);
/* For a window's draw hook. A slot of -1 draws text in the font's own colours. */
void WILD_STACK_ARGS wild_draw_picture(WildPainter *painter, const WildPicture *picture, long frame, long x, long y);
void WILD_STACK_ARGS wild_draw_text(WildPainter *painter, const WildPicture *font, const char *text, long x, long y, long slot);

void WILD_STACK_ARGS wild_input(WildEngine *engine, const WildInput *input);
/* Gives a window, or none, the keys. Returns 0 while another has them locked. */
long WILD_STACK_ARGS wild_focus(WildEngine *engine, WildNode *window, long lock);
/* Names the action of a code, or with 0 takes it away. */
long WILD_STACK_ARGS wild_bind(WildEngine *engine, long code, const char *action);
/* Sends the player's actions to this node, or with 0 to the one that it has. Returns that node. */
WildNode * WILD_STACK_ARGS wild_control(WildEngine *engine, WildNode *node, WildActor actor);

/* On the Amiga: a painter that uses the blitter, which the game must own. It lives in a cleared block of chip memory
   of this many bytes, and draws in bitmaps of this size. Set its bitmap before each wild_render. */
long WILD_STACK_ARGS wild_blitter_size(long width, long height);
WildPainter * WILD_STACK_ARGS wild_blitter(void *chip_block, long width, long height);

#ifdef __cplusplus
}
#endif
#endif
