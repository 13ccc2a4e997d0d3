/* The constants and records of the engine. Part of wild_engine.h.
   Made from the .def files by the build's `generate` target. Do not edit. */
#ifndef WILD_ENGINE_TABLES_H
#define WILD_ENGINE_TABLES_H

#include "wild_engine_types.h"

#define WILD_FOCAL_LENGTH 256 /* The focal length in pixels of a window that sets none. */
#define WILD_USUAL_NEAR 16 /* A good distance for a window's near plane, and the one that the viewer uses. */
#define WILD_ANGLE_TURN 4096 /* A full turn, in the unit of wild_node_turn. */
#define WILD_NO_EDGE 0xFFFFUL /* Stands for the edge of each corner in a WildDrawing, whose polygons may have been clipped. */
#define WILD_WINDOW_GRAPHICS 1 /* A flag of a window: it is drawn. */
#define WILD_WINDOW_INPUT 2 /* A flag of a window: it can be pointed at, and so gets input. */
#define WILD_WINDOW_HIDDEN 4 /* A flag of a window: it is neither drawn nor pointed at for the time being. */
#define WILD_WINDOW_ALWAYS 8 /* A flag of a window: it hears all input, wherever that goes. */
#define WILD_WINDOW_WIREFRAME 16 /* A flag of a window: its view of the world is drawn as outlines. */
#define WILD_WINDOW_DOUBLED_ROWS 32 /* A flag of a window: its pixels show twice as high as they are wide. */
#define WILD_WINDOW_SIMPLIFIED 64 /* A flag of a window: a game's own painter gets levels of detail too, whose faces are not those of FACES. */
#define WILD_SCREEN_DOUBLED_ROWS 1 /* A flag of the ready-made screen: each row shows twice. */
#define WILD_SCREEN_TWO_BUFFERS 2 /* A flag of the ready-made screen: it saves the memory of a third buffer. */
#define WILD_INPUT_MOVE 1 /* A kind of input: the pointer has moved to x and y. */
#define WILD_INPUT_PRESS 2 /* A kind of input: a key or a button has gone down. */
#define WILD_INPUT_RELEASE 3 /* A kind of input: a key or a button has come up. */
#define WILD_INPUT_ENTER 4 /* A kind of input that the engine makes: the pointer has come into the window. */
#define WILD_INPUT_LEAVE 5 /* A kind of input that the engine makes: the pointer has left the window. */
#define WILD_INPUT_FOCUS 6 /* A kind of input that the engine makes: the window has got the focus. */
#define WILD_INPUT_BLUR 7 /* A kind of input that the engine makes: the window has lost the focus. */
#define WILD_CODE_SPACE 64 /* The space bar. Codes below CODE_MOUSE_LEFT are the Amiga's raw keys. */
#define WILD_CODE_RETURN 68 /* The Return key. */
#define WILD_CODE_ESCAPE 69 /* The Esc key. */
#define WILD_CODE_UP 76 /* The cursor key for up. */
#define WILD_CODE_DOWN 77 /* The cursor key for down. */
#define WILD_CODE_RIGHT 78 /* The cursor key for right. */
#define WILD_CODE_LEFT 79 /* The cursor key for left. */
#define WILD_CODE_MOUSE_LEFT 128 /* The left mouse button. */
#define WILD_CODE_MOUSE_RIGHT 129 /* The right mouse button. */
#define WILD_CODE_JOYSTICK 136 /* The joystick: add 0 to 4 for up, down, left, right and fire. */
#define WILD_CODE_MOUSE_X 144 /* A code only for wild_bind: the pointer has moved across. */
#define WILD_CODE_MOUSE_Y 145 /* A code only for wild_bind: the pointer has moved up or down. */
#define WILD_MOST_BINDINGS 32 /* The most codes that may be bound to actions at once. */
#define WILD_LONGEST_NAME 15 /* The most bytes in a name that a game gives a node. */
#define WILD_VALUES 16 /* How many longs a node keeps for the game or for its script. */
#define WILD_SAVE_VERSION 1 /* The version of the format of saves and swap records. */
#define WILD_ERROR_STORE (-12) /* The store or the disk has failed, or is full. */
#define WILD_ERROR_SAVE (-13) /* A save or a swap record is damaged, or is of another scene. */
#define WILD_ERROR_SCRIPT (-14) /* A script went wrong, and was stopped. */
#define WILD_ERROR_BUSY (-15) /* The call cannot be made at this time, such as from within a hook. */
#define WILD_MESSAGE_INIT 1 /* Tells an object with a script that it has been made. */
#define WILD_MESSAGE_TURN 2 /* Tells a member of the game cycle that its turn has come. */
#define WILD_MESSAGE_WAKE 3 /* Tells a character that it has come within range. */
#define WILD_MESSAGE_SLEEP 4 /* Tells a character that it has gone out of range. */
#define WILD_MESSAGE_ENTER 5 /* Tells a trigger that a node has entered it. The value is the node's handle. */
#define WILD_MESSAGE_LEAVE 6 /* Tells a trigger that a node has left it. The value is the node's handle. */
#define WILD_MESSAGE_OWN 1024 /* The first number for a game's own messages. Those below are for scripts' methods. */
#define WILD_LONGEST_PATH 31 /* The most steps in a path that wild_path_between finds. */

/* A rectangle of pixels. */
typedef struct WildRect {
    WildS16 left; /* The first column. */
    WildS16 top; /* The first row. */
    WildS16 right; /* The column after the last. */
    WildS16 bottom; /* The row after the last. */
} WildRect;

/* A position on the screen: the top left corner of the pixel (x, y). */
typedef struct WildSpot {
    WildS16 x; /* Runs to the right. */
    WildS16 y; /* Runs downwards. */
} WildSpot;

/* A face as it shows in a window, ready to paint. */
typedef struct WildPolygon {
    WildU16 corners; /* The offset of its first corner in the drawing's corners. */
    WildU8 count; /* How many corners it has. */
    WildU8 front; /* 1 if its front shows, and 0 if its back does. */
    WildU16 face; /* The face's offset in its sector's FACES. */
    WildU8 level; /* Its level of light, from 0 to 15. */
    WildU8 slot; /* The slot of the palette to paint it in. */
} WildPolygon;

/* The polygons of one sector, projected, clipped to the window and lit. */
typedef struct WildDrawing {
    WildNode *node; /* The sector's node. */
    const WildSpot *spots; /* The projected points. A corner's point is an offset in bytes from here. */
    const WildU8 *corners; /* The WildCorner records of all the polygons. */
    const WildPolygon *const *polygons; /* The polygons, from back to front. */
    WildU16 count; /* How many polygons there are. */
    WildU16 convex; /* 1 if no two of the polygons overlap, and otherwise 0. */
} WildDrawing;

/* Interleaved bitplanes to draw in, which the game owns. */
typedef struct WildBitmap {
    WildU8 *planes; /* The pixels: the first row of each plane, then the second row of each, and so on. */
    WildU16 width; /* The pixels in a row, a multiple of 16. */
    WildU16 height; /* How many rows there are. */
    WildU16 depth; /* How many bitplanes there are. */
    WildU16 number; /* Which of the game's buffers this is, from 0 to 7. */
} WildBitmap;

/* The hooks that turn polygons into pixels, and where they are to draw. */
typedef struct WildPainter {
    WildRectHook clear; /* Sets a rectangle to slot 0. It may be 0. */
    WildDrawingHook draw; /* Paints the polygons of one sector. */
    WildPainterHook finish; /* Waits until the processor may touch the bitmap. It may be 0. */
    WildBitmap bitmap; /* Where to draw. The game sets it before wild_render. */
    WildRect clip; /* The rectangle of the window that is being drawn. The engine sets it. */
    WildU32 flags; /* The flags of that window. The engine sets them. */
} WildPainter;

/* One input from the keyboard, the mouse or the joystick. */
typedef struct WildInput {
    WildU16 kind; /* An INPUT_ number. */
    WildU16 code; /* The key or button of a press or a release: a raw key or a CODE_ number. */
    WildS16 x; /* The pointer's column. The game gives it for a move, and the engine for the other kinds. */
    WildS16 y; /* The pointer's row, which is given in the same way. */
} WildInput;

/* A window. The game owns this record, which must last until the window's node is deleted. */
typedef struct WildWindow {
    WildRect rect; /* Where the window is on the screen. */
    WildS32 near; /* The distance of the near plane, which cuts off what is nearer. */
    WildS32 far; /* A sector that is wholly further than this is left out. 0 sets no limit. */
    WildS16 priority; /* Windows with a higher one are drawn later, and so on top. */
    WildS16 input_priority; /* Where windows overlap, the one with the highest gets the mouse. */
    WildU32 flags; /* WINDOW_ bits. */
    WildNode *camera; /* The node from which the window shows the world, or 0 for no view. */
    WildDrawHook on_draw; /* Draws the window's own contents over its view. It may be 0. */
    WildInputHook on_input; /* Gets the window's input. It may be 0. */
    void *user; /* A pointer for the game's own use. */
    WildU32 faces; /* How many faces the window last drew. The engine sets it. */
    WildS32 focal_length; /* In pixels, from 16 to 4,096. A shorter one gives a wider view. 0 stands for FOCAL_LENGTH. */
} WildWindow;

/* The bitplanes of a texture, to draw from. */
typedef struct WildPicture {
    const WildU8 *pixels; /* The frames, one after another, with rows that are padded to whole words. */
    const WildU8 *mask; /* A bit for each pixel, which is set where it is opaque. It may be 0. */
    const char *glyphs; /* The character that each frame shows, in UTF-8, or 0 if this is no font. */
    WildU16 width; /* The pixels in a row of one frame. */
    WildU16 height; /* The rows in one frame. */
    WildU16 depth; /* How many bitplanes there are. */
    WildU16 layout; /* LAYOUT_PLANES or LAYOUT_INTERLEAVED. */
} WildPicture;

/* The hooks that keep swap records, each under a number. */
typedef struct WildStore {
    WildPutHook put; /* Replaces or forgets a record. */
    WildGetHook get; /* Fetches a record. */
    void *user; /* Is passed to both hooks. */
} WildStore;

/* How much room a game needs in its world, and its hooks. It must last as long as the engine. */
typedef struct WildPlan {
    WildU32 spare; /* How many nodes the game may add. It may post three times as many events. */
    WildU32 pieces; /* How many streamed arenas may be loaded at once. */
    WildU32 record_bytes; /* The bytes in the largest swap record. */
    WildU32 terrain_faces; /* The most faces that the terrain may have at once, up to 1,000. 0 is for no terrain. */
    const WildStore *store; /* Keeps the swap records. It may be 0 if no arena is streamed. */
    const WildHandler *handlers; /* Every handler that a swapped or saved event may have, and then a 0. It may be 0. */
    WildMessageHook on_message; /* Gets the messages that no script takes. It may be 0. */
    WildU32 cache_bytes; /* The most bytes for the renderer's caches and its list of polygons. 0 stands for 64 KiB. */
} WildPlan;

/* Where a segment meets a face. */
typedef struct WildHit {
    WildNode *node; /* The sector's node. */
    WildU32 face; /* The face's number in that sector. */
    WildVector point; /* The point, in the world's frame. */
    WildPoint normal; /* The face's normal on the side of the segment's start. It is NORMAL_ONE long. */
} WildHit;

#endif
