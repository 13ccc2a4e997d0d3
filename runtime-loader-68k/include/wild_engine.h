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
/* Names a node for good, whether its piece is loaded or not. 0 is none. */
typedef WildU32 WildHandle;
/* A hex cell: its column and row across the world, in 12 bits each, and then its interior. */
typedef WildU32 WildCell;
/* `number` counts the scripts' externs from 0. */
typedef long (WILD_STACK_ARGS *WildExtern)(WildNode *self, long number, const WildS32 *arguments);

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
#define WILD_CODE_SPACE 64 /* A raw key */
#define WILD_CODE_RETURN 68 /* A raw key */
#define WILD_CODE_ESCAPE 69 /* A raw key */
#define WILD_CODE_UP 76 /* A raw key */
#define WILD_CODE_DOWN 77 /* A raw key */
#define WILD_CODE_RIGHT 78 /* A raw key */
#define WILD_CODE_LEFT 79 /* A raw key */
#define WILD_CODE_MOUSE_LEFT 128 /* Codes below this are the Amiga's raw keys */
#define WILD_CODE_MOUSE_RIGHT 129 /* A button */
#define WILD_CODE_JOYSTICK 136 /* Plus 0 to 4: up, down, left, right and fire */
#define WILD_CODE_MOUSE_X 144 /* For the player: how far the pointer moved */
#define WILD_CODE_MOUSE_Y 145 /* The same, downwards */
#define WILD_MOST_BINDINGS 32 /* Of codes to actions */
#define WILD_LONGEST_NAME 15 /* Bytes in a name that a game gives a node */
#define WILD_VALUES 16 /* Longs that a node keeps for a game or its script */
#define WILD_SAVE_VERSION 1 /* Of saves and swap records */
#define WILD_ERROR_STORE (-12) /* The store or the disk failed, or is full */
#define WILD_ERROR_SAVE (-13) /* A save or a swap record is damaged, or is of another scene */
#define WILD_ERROR_SCRIPT (-14) /* A script was stopped */
#define WILD_ERROR_BUSY (-15) /* Not from within a hook */
#define WILD_MESSAGE_INIT 1 /* To an object that has been made */
#define WILD_MESSAGE_TURN 2 /* Its slice of the game cycle has come */
#define WILD_MESSAGE_WAKE 3 /* It has come within range */
#define WILD_MESSAGE_SLEEP 4 /* It has left that */
#define WILD_MESSAGE_ENTER 5 /* To a trigger, with the handle of what has entered */
#define WILD_MESSAGE_LEAVE 6 /* To a trigger, with the handle of what has left */
#define WILD_MESSAGE_OWN 1024 /* The first number for a game's own messages. Those below are for scripts' methods */
#define WILD_LONGEST_PATH 31 /* Steps that a search for a path may take */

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

/* Where swap records are kept, by number */
typedef struct WildStore {
    long (WILD_STACK_ARGS *put)(void *user, long number, const void *record, long bytes); /* Replaces one, or with 0 bytes forgets it. Returns 0 if it cannot */
    long (WILD_STACK_ARGS *get)(void *user, long number, void *buffer, long room); /* Returns its bytes, or 0 if it cannot */
    void *user; /* Passed to both */
} WildStore;

/* How a game uses its world. It must last */
typedef struct WildPlan {
    WildU32 spare; /* Nodes that the game may add, and a third of the events that it may post */
    WildU32 pieces; /* Streamed arenas that may be loaded at once */
    WildU32 record_bytes; /* In the largest swap record */
    WildU32 terrain_faces; /* That the terrain may have at once; 0 for none */
    const WildStore *store;
    const WildHandler *handlers; /* Each that an event may have, and then 0; or 0 */
    void (WILD_STACK_ARGS *on_message)(WildNode *node, long message, long value); /* Gets the messages that no script takes, or is 0 */
    WildU32 cache_bytes; /* The most that the renderer keeps between frames; 0 for 96 KiB */
} WildPlan;

/* Where a segment meets a face */
typedef struct WildHit {
    WildNode *node; /* The sector */
    WildU32 face; /* Its number */
    WildVector point; /* In the world's frame */
    WildPoint normal; /* Towards the segment's start; NORMAL_ONE long */
} WildHit;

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

/* The tree. Each gives 0 for none, for a name that a brother has, or for no room. A name has at most 15 bytes. */
WildNode * WILD_STACK_ARGS wild_node_child(const WildNode *node);
WildNode * WILD_STACK_ARGS wild_node_brother(const WildNode *node);
WildNode * WILD_STACK_ARGS wild_node_find(WildNode *from, const char *path);
WildNode * WILD_STACK_ARGS wild_node_add(WildNode *holder, const char *name);
WildNode * WILD_STACK_ARGS wild_node_spawn(WildNode *holder, const WildObject *prototype, const char *name);
const char * WILD_STACK_ARGS wild_node_name(const WildNode *node);
long WILD_STACK_ARGS wild_node_rename(WildNode *node, const char *name);
/* With all that it holds, and out of every layer. Safe within any hook. Deleting the World ends the game, and is not. */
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

/* Calls the handler after `delay` ticks, from the calendar of the node's arena, or else the global one. */
long WILD_STACK_ARGS wild_post(WildNode *node, long delay, WildHandler handler, long value);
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
/* For a window's draw hook. A slot of -1 draws text in the font's own colours. Capitals stand in for small
   letters that it lacks. */
void WILD_STACK_ARGS wild_draw_picture(WildPainter *painter, const WildPicture *picture, long frame, long x, long y);
void WILD_STACK_ARGS wild_draw_text(WildPainter *painter, const WildPicture *font, const char *text, long x, long y, long slot);

void WILD_STACK_ARGS wild_input(WildEngine *engine, const WildInput *input);
/* Gives a window, or none, the keys. Returns 0 while another has them locked. */
long WILD_STACK_ARGS wild_focus(WildEngine *engine, WildNode *window, long lock);
/* Names the action of a code, or with 0 takes it away. */
long WILD_STACK_ARGS wild_bind(WildEngine *engine, long code, const char *action);
/* Sends the player's actions to this node, or with 0 to the one that it has. Returns that node. */
WildNode * WILD_STACK_ARGS wild_control(WildEngine *engine, WildNode *node, WildActor actor);

/* All from here on is only in wildgame.o, but for the blitter's painter at the end. */

/* 4 by 5 pixels: digits, capitals and a few signs. */
const WildPicture * WILD_STACK_ARGS wild_small_font(void);

/* Worlds larger than memory: see docs/worlds.md. Instead of wild_engine_start; then name the layers, and call
   wild_new_game or wild_restore. */
long WILD_STACK_ARGS wild_world_size(const WildFile *file, const WildPlan *plan);
long WILD_STACK_ARGS wild_world_start(WildEngine *block, long bytes, const WildFile *file, const WildPlan *plan);
/* The same with every layer in use: `reach` is the terrain's, and `hook` the scripts'. */
long WILD_STACK_ARGS wild_game_size(const WildFile *file, const WildPlan *plan);
long WILD_STACK_ARGS wild_game_start(WildEngine *block, long bytes, const WildFile *file, const WildPlan *plan, long reach, WildExtern hook);
/* A store that lives in this block. */
const WildStore * WILD_STACK_ARGS wild_memory_store(void *block, long bytes);
/* Shows, loads and unloads pieces by their spheres, as seen from a node. It loads one in a call, and returns
   WILD_MORE if another is due; or else WILD_OK or the first error. */
long WILD_STACK_ARGS wild_stream(WildNode *centre);
/* Each takes the handle of anything in the piece. */
long WILD_STACK_ARGS wild_piece_load(WildEngine *engine, WildHandle handle);
long WILD_STACK_ARGS wild_piece_unload(WildEngine *engine, WildHandle handle);
/* Of a piece's arena, by its name or its address. */
WildHandle WILD_STACK_ARGS wild_piece_named(const WildEngine *engine, const char *name);
WildHandle WILD_STACK_ARGS wild_piece_at(const WildEngine *engine, WildU32 address);
/* Draws with a loaded level's palette, or with 0 the scene's. Returns its colours. */
const WildU32 * WILD_STACK_ARGS wild_use_palette(WildEngine *engine, WildNode *level, long *count);
WildHandle WILD_STACK_ARGS wild_handle(const WildNode *node);
/* 0 if it is deleted, or its piece is not loaded. */
WildNode * WILD_STACK_ARGS wild_node_of(WildEngine *engine, WildHandle handle);
/* WILD_VALUES longs, at first 0, that are swapped and saved with the node. 0 if there is no room. */
WildS32 * WILD_STACK_ARGS wild_values(WildNode *node);
/* As wild_post, into any piece's calendar. A prompt event loads its piece in order to fire on time. */
long WILD_STACK_ARGS wild_send(WildEngine *engine, WildHandle to, long delay, WildHandler handler, long value, long prompt);
/* The same for a message. */
long WILD_STACK_ARGS wild_tell(WildEngine *engine, WildHandle to, long delay, long message, long value);
/* The first error since the last call that no call could return, or WILD_OK. */
long WILD_STACK_ARGS wild_fault(WildEngine *engine);
/* Writes the whole world to an even address. Returns the bytes, or an error. */
long WILD_STACK_ARGS wild_save(WildEngine *engine, void *buffer, long room);
/* After an error, the world is as it was. */
long WILD_STACK_ARGS wild_restore(WildEngine *engine, const void *save, long bytes);

/* Collision: see docs/layers.md. What `ignore` holds is left out; it may be 0. Returns 1 for a hit. */
long WILD_STACK_ARGS wild_cast(WildEngine *engine, const WildVector *from, const WildVector *to, const WildNode *ignore, WildHit *hit);
/* Moves a sphere's centre by `step`, sliding along what it meets. Returns 1 if it met something. */
long WILD_STACK_ARGS wild_slide(WildEngine *engine, WildVector *centre, const WildVector *step, long radius, const WildNode *ignore);
/* Sets *y to that of the first face or terrain below a point, within `depth`. Returns 0 if there is none. */
long WILD_STACK_ARGS wild_floor(WildEngine *engine, const WildVector *from, long depth, const WildNode *ignore, WildS32 *y);
/* Tells the triggers that a node has entered or left since the last call. */
void WILD_STACK_ARGS wild_touch(WildNode *node);
/* For scripts. */
void WILD_STACK_ARGS wild_use_collision(WildEngine *engine);

/* Terrain. It draws what is within `reach` of the camera, up to 8192, and works in a block of this many bytes. */
long WILD_STACK_ARGS wild_terrain_size(const WildPlan *plan);
void WILD_STACK_ARGS wild_use_terrain(WildEngine *engine, void *block, long reach);
/* Sets *y, or returns 0 if no terrain is loaded there. */
long WILD_STACK_ARGS wild_height(WildEngine *engine, long x, long z, WildS32 *y);

/* Hex space. Searches work in a block of this many bytes. */
long WILD_STACK_ARGS wild_hexes_size(void);
void WILD_STACK_ARGS wild_use_hexes(WildEngine *engine, void *block);
WildCell WILD_STACK_ARGS wild_cell_at(const WildEngine *engine, long x, long z, long interior);
/* Sets x and z. */
void WILD_STACK_ARGS wild_cell_centre(const WildEngine *engine, WildCell cell, WildVector *centre);
/* 0 is along +X, and 1 to 5 follow towards +Z. */
WildCell WILD_STACK_ARGS wild_cell_beside(WildCell cell, long direction);
long WILD_STACK_ARGS wild_cell_distance(WildCell a, WildCell b);
/* Whether geometry blocks it, or it is in no piece. */
long WILD_STACK_ARGS wild_cell_blocked(WildEngine *engine, WildCell cell);
/* Has a node occupy whichever cell it is in, or not. */
long WILD_STACK_ARGS wild_occupy(WildNode *node, long occupies);
WildNode * WILD_STACK_ARGS wild_occupant(WildEngine *engine, WildCell cell);
/* Writes the cells of a shortest way, without `from`. Its ends may be occupied. Returns how many, or -1 if there is
   none of at most `most`. */
long WILD_STACK_ARGS wild_path_between(WildEngine *engine, WildCell from, WildCell to, WildCell *cells, long most);

/* Scripts. The hook may be 0. */
void WILD_STACK_ARGS wild_use_scripts(WildEngine *engine, WildExtern hook);
/* The message that a method's name stands for, or 0. */
long WILD_STACK_ARGS wild_message(const WildEngine *engine, const char *name);
/* Runs a method at once, and returns its result. */
long WILD_STACK_ARGS wild_call_method(WildNode *node, const char *name, long value);
/* For wild_control: an action is the name of a method. */
void WILD_STACK_ARGS wild_script_actor(WildNode *node, const char *action, long amount);
/* Of an extern's argument. */
const char * WILD_STACK_ARGS wild_text(const WildEngine *engine, long argument);

/* Rules. */
void WILD_STACK_ARGS wild_use_rules(WildEngine *engine);
/* Puts a node in the game cycle, to get WILD_MESSAGE_TURN. At one time, players come first. */
long WILD_STACK_ARGS wild_cycle_join(WildNode *node, long is_player);
void WILD_STACK_ARGS wild_cycle_leave(WildNode *node);
/* Ends a node's slice, and asks for its next after so much of the cycle's own time. */
void WILD_STACK_ARGS wild_cycle_done(WildNode *node, long cost);
/* Makes a node a character, which wild_range wakes within a radius of a centre. */
long WILD_STACK_ARGS wild_sense(WildNode *node);
void WILD_STACK_ARGS wild_range(WildNode *centre, long radius);
/* Puts a node in a director's group, or with 0 in none. Both must be in one piece, or both in none that is streamed. */
long WILD_STACK_ARGS wild_join(WildNode *node, WildNode *director);
/* Sends a message to the whole group. Returns its size. */
long WILD_STACK_ARGS wild_command(WildNode *director, long message, long value);

/* On the Amiga: replaces a file, which stays as it was unless this returns WILD_OK. */
long WILD_STACK_ARGS wild_dos_write(const char *name, const void *data, long bytes);
/* Returns the bytes, or WILD_ERROR_READ. */
long WILD_STACK_ARGS wild_dos_read(const char *name, void *buffer, long room);
/* The system's memory, or 0. */
void * WILD_STACK_ARGS wild_dos_alloc(long bytes);
void WILD_STACK_ARGS wild_dos_free(void *block, long bytes);

/* On the Amiga: borrows a double-buffered screen of 320 by 256 pixels and all input from the system, which keeps
   running. There can be only one. Returns 0 if it cannot. */
long WILD_STACK_ARGS wild_screen_open(const WildU32 *palette, long colors);
void WILD_STACK_ARGS wild_screen_close(void);
/* Gives the engine the input that has come. Returns the ticks since the last call. */
long WILD_STACK_ARGS wild_screen_input(WildEngine *engine);
/* Display frames since it opened. */
WildU32 WILD_STACK_ARGS wild_screen_time(void);
/* Draws, and shows that from the next frame on. It owns the blitter meanwhile, so no draw hook may use a file. */
void WILD_STACK_ARGS wild_screen_draw(WildEngine *engine);

/* On the Amiga: a painter that uses the blitter, which the game must own. It lives in a cleared block of chip memory
   of this many bytes, and draws in bitmaps of this size. Set its bitmap before each wild_render. */
long WILD_STACK_ARGS wild_blitter_size(long width, long height);
WildPainter * WILD_STACK_ARGS wild_blitter(void *chip_block, long width, long height);

#ifdef __cplusplus
}
#endif
#endif
