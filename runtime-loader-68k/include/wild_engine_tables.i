; The constants and records of the engine. Part of wild_engine.i.
; Made from the .def files by the build's `generate` target. Do not edit.

WILD_FOCAL_LENGTH	equ	$100	; The focal length in pixels of a window that sets none.
WILD_USUAL_NEAR	equ	16	; A good distance for a window's near plane, and the one that the viewer uses.
WILD_ANGLE_TURN	equ	$1000	; A full turn, in the unit of wild_node_turn.
WILD_NO_EDGE	equ	$FFFF	; Stands for the edge of each corner in a WildDrawing, whose polygons may have been clipped.
WILD_WINDOW_GRAPHICS	equ	1	; A flag of a window: it is drawn.
WILD_WINDOW_INPUT	equ	2	; A flag of a window: it can be pointed at, and so gets input.
WILD_WINDOW_HIDDEN	equ	4	; A flag of a window: it is neither drawn nor pointed at for the time being.
WILD_WINDOW_ALWAYS	equ	8	; A flag of a window: it hears all input, wherever that goes.
WILD_WINDOW_WIREFRAME	equ	16	; A flag of a window: its view of the world is drawn as outlines.
WILD_WINDOW_DOUBLED_ROWS	equ	32	; A flag of a window: its pixels show twice as high as they are wide.
WILD_WINDOW_SIMPLIFIED	equ	64	; A flag of a window: a game's own painter gets levels of detail too, whose faces are not those of FACES.
WILD_SCREEN_DOUBLED_ROWS	equ	1	; A flag of the ready-made screen: each row shows twice.
WILD_SCREEN_TWO_BUFFERS	equ	2	; A flag of the ready-made screen: it saves the memory of a third buffer.
WILD_INPUT_MOVE	equ	1	; A kind of input: the pointer has moved to x and y.
WILD_INPUT_PRESS	equ	2	; A kind of input: a key or a button has gone down.
WILD_INPUT_RELEASE	equ	3	; A kind of input: a key or a button has come up.
WILD_INPUT_ENTER	equ	4	; A kind of input that the engine makes: the pointer has come into the window.
WILD_INPUT_LEAVE	equ	5	; A kind of input that the engine makes: the pointer has left the window.
WILD_INPUT_FOCUS	equ	6	; A kind of input that the engine makes: the window has got the focus.
WILD_INPUT_BLUR	equ	7	; A kind of input that the engine makes: the window has lost the focus.
WILD_CODE_SPACE	equ	64	; The space bar. Codes below CODE_MOUSE_LEFT are the Amiga's raw keys.
WILD_CODE_RETURN	equ	68	; The Return key.
WILD_CODE_ESCAPE	equ	69	; The Esc key.
WILD_CODE_UP	equ	76	; The cursor key for up.
WILD_CODE_DOWN	equ	77	; The cursor key for down.
WILD_CODE_RIGHT	equ	78	; The cursor key for right.
WILD_CODE_LEFT	equ	79	; The cursor key for left.
WILD_CODE_MOUSE_LEFT	equ	128	; The left mouse button.
WILD_CODE_MOUSE_RIGHT	equ	129	; The right mouse button.
WILD_CODE_JOYSTICK	equ	136	; The joystick: add 0 to 4 for up, down, left, right and fire.
WILD_CODE_MOUSE_X	equ	144	; A code only for wild_bind: the pointer has moved across.
WILD_CODE_MOUSE_Y	equ	145	; A code only for wild_bind: the pointer has moved up or down.
WILD_MOST_BINDINGS	equ	32	; The most codes that may be bound to actions at once.
WILD_LONGEST_NAME	equ	15	; The most bytes in a name that a game gives a node.
WILD_VALUES	equ	16	; How many longs a node keeps for the game or for its script.
WILD_SAVE_VERSION	equ	1	; The version of the format of saves and swap records.
WILD_ERROR_STORE	equ	-12	; The store or the disk has failed, or is full.
WILD_ERROR_SAVE	equ	-13	; A save or a swap record is damaged, or is of another scene.
WILD_ERROR_SCRIPT	equ	-14	; A script went wrong, and was stopped.
WILD_ERROR_BUSY	equ	-15	; The call cannot be made at this time, such as from within a hook.
WILD_MESSAGE_INIT	equ	1	; Tells an object with a script that it has been made.
WILD_MESSAGE_TURN	equ	2	; Tells a member of the game cycle that its turn has come.
WILD_MESSAGE_WAKE	equ	3	; Tells a character that it has come within range.
WILD_MESSAGE_SLEEP	equ	4	; Tells a character that it has gone out of range.
WILD_MESSAGE_ENTER	equ	5	; Tells a trigger that a node has entered it. The value is the node's handle.
WILD_MESSAGE_LEAVE	equ	6	; Tells a trigger that a node has left it. The value is the node's handle.
WILD_MESSAGE_OWN	equ	$400	; The first number for a game's own messages. Those below are for scripts' methods.
WILD_LONGEST_PATH	equ	31	; The most steps in a path that wild_path_between finds.

; WildRect: A rectangle of pixels.
WILD_RECT_LEFT	equ	0	; The first column.
WILD_RECT_TOP	equ	2	; The first row.
WILD_RECT_RIGHT	equ	4	; The column after the last.
WILD_RECT_BOTTOM	equ	6	; The row after the last.
WILD_RECT_SIZEOF	equ	8

; WildSpot: A position on the screen: the top left corner of the pixel (x, y).
WILD_SPOT_X	equ	0	; Runs to the right.
WILD_SPOT_Y	equ	2	; Runs downwards.
WILD_SPOT_SIZEOF	equ	4

; WildPolygon: A face as it shows in a window, ready to paint.
WILD_POLYGON_CORNERS	equ	0	; The offset of its first corner in the drawing's corners.
WILD_POLYGON_COUNT	equ	2	; How many corners it has.
WILD_POLYGON_FRONT	equ	3	; 1 if its front shows, and 0 if its back does.
WILD_POLYGON_FACE	equ	4	; The face's offset in its sector's FACES.
WILD_POLYGON_LEVEL	equ	6	; Its level of light, from 0 to 15.
WILD_POLYGON_SLOT	equ	7	; The slot of the palette to paint it in.
WILD_POLYGON_SIZEOF	equ	8

; WildDrawing: The polygons of one sector, projected, clipped to the window and lit.
WILD_DRAWING_NODE	equ	0	; The sector's node.
WILD_DRAWING_SPOTS	equ	4	; The projected points. A corner's point is an offset in bytes from here.
WILD_DRAWING_CORNERS	equ	8	; The WildCorner records of all the polygons.
WILD_DRAWING_POLYGONS	equ	12	; The polygons, from back to front.
WILD_DRAWING_COUNT	equ	16	; How many polygons there are.
WILD_DRAWING_CONVEX	equ	18	; 1 if no two of the polygons overlap, and otherwise 0.
WILD_DRAWING_SIZEOF	equ	20

; WildBitmap: Interleaved bitplanes to draw in, which the game owns.
WILD_BITMAP_PLANES	equ	0	; The pixels: the first row of each plane, then the second row of each, and so on.
WILD_BITMAP_WIDTH	equ	4	; The pixels in a row, a multiple of 16.
WILD_BITMAP_HEIGHT	equ	6	; How many rows there are.
WILD_BITMAP_DEPTH	equ	8	; How many bitplanes there are.
WILD_BITMAP_NUMBER	equ	10	; Which of the game's buffers this is, from 0 to 7.
WILD_BITMAP_SIZEOF	equ	12

; WildPainter: The hooks that turn polygons into pixels, and where they are to draw.
WILD_PAINTER_CLEAR	equ	0	; Sets a rectangle to slot 0. It may be 0.
WILD_PAINTER_DRAW	equ	4	; Paints the polygons of one sector.
WILD_PAINTER_FINISH	equ	8	; Waits until the processor may touch the bitmap. It may be 0.
WILD_PAINTER_BITMAP	equ	12	; Where to draw. The game sets it before wild_render.
WILD_PAINTER_CLIP	equ	24	; The rectangle of the window that is being drawn. The engine sets it.
WILD_PAINTER_FLAGS	equ	32	; The flags of that window. The engine sets them.
WILD_PAINTER_SIZEOF	equ	36

; WildInput: One input from the keyboard, the mouse or the joystick.
WILD_INPUT_KIND	equ	0	; An INPUT_ number.
WILD_INPUT_CODE	equ	2	; The key or button of a press or a release: a raw key or a CODE_ number.
WILD_INPUT_X	equ	4	; The pointer's column. The game gives it for a move, and the engine for the other kinds.
WILD_INPUT_Y	equ	6	; The pointer's row, which is given in the same way.
WILD_INPUT_SIZEOF	equ	8

; WildWindow: A window. The game owns this record, which must last until the window's node is deleted.
WILD_WINDOW_RECT	equ	0	; Where the window is on the screen.
WILD_WINDOW_NEAR	equ	8	; The distance of the near plane, which cuts off what is nearer.
WILD_WINDOW_FAR	equ	12	; A sector that is wholly further than this is left out. 0 sets no limit.
WILD_WINDOW_PRIORITY	equ	16	; Windows with a higher one are drawn later, and so on top.
WILD_WINDOW_INPUT_PRIORITY	equ	18	; Where windows overlap, the one with the highest gets the mouse.
WILD_WINDOW_FLAGS	equ	20	; WINDOW_ bits.
WILD_WINDOW_CAMERA	equ	24	; The node from which the window shows the world, or 0 for no view.
WILD_WINDOW_ON_DRAW	equ	28	; Draws the window's own contents over its view. It may be 0.
WILD_WINDOW_ON_INPUT	equ	32	; Gets the window's input. It may be 0.
WILD_WINDOW_USER	equ	36	; A pointer for the game's own use.
WILD_WINDOW_FACES	equ	40	; How many faces the window last drew. The engine sets it.
WILD_WINDOW_FOCAL_LENGTH	equ	44	; In pixels, from 16 to 4,096. A shorter one gives a wider view. 0 stands for FOCAL_LENGTH.
WILD_WINDOW_SIZEOF	equ	48

; WildPicture: The bitplanes of a texture, to draw from.
WILD_PICTURE_PIXELS	equ	0	; The frames, one after another, with rows that are padded to whole words.
WILD_PICTURE_MASK	equ	4	; A bit for each pixel, which is set where it is opaque. It may be 0.
WILD_PICTURE_GLYPHS	equ	8	; The character that each frame shows, in UTF-8, or 0 if this is no font.
WILD_PICTURE_WIDTH	equ	12	; The pixels in a row of one frame.
WILD_PICTURE_HEIGHT	equ	14	; The rows in one frame.
WILD_PICTURE_DEPTH	equ	16	; How many bitplanes there are.
WILD_PICTURE_LAYOUT	equ	18	; LAYOUT_PLANES or LAYOUT_INTERLEAVED.
WILD_PICTURE_SIZEOF	equ	20

; WildStore: The hooks that keep swap records, each under a number.
WILD_STORE_PUT	equ	0	; Replaces or forgets a record.
WILD_STORE_GET	equ	4	; Fetches a record.
WILD_STORE_USER	equ	8	; Is passed to both hooks.
WILD_STORE_SIZEOF	equ	12

; WildPlan: How much room a game needs in its world, and its hooks. It must last as long as the engine.
WILD_PLAN_SPARE	equ	0	; How many nodes the game may add. It may post three times as many events.
WILD_PLAN_PIECES	equ	4	; How many streamed arenas may be loaded at once.
WILD_PLAN_RECORD_BYTES	equ	8	; The bytes in the largest swap record.
WILD_PLAN_TERRAIN_FACES	equ	12	; The most faces that the terrain may have at once, up to 1,000. 0 is for no terrain.
WILD_PLAN_STORE	equ	16	; Keeps the swap records. It may be 0 if no arena is streamed.
WILD_PLAN_HANDLERS	equ	20	; Every handler that a swapped or saved event may have, and then a 0. It may be 0.
WILD_PLAN_ON_MESSAGE	equ	24	; Gets the messages that no script takes. It may be 0.
WILD_PLAN_CACHE_BYTES	equ	28	; The most bytes for the renderer's caches and its list of polygons. 0 stands for 64 KiB.
WILD_PLAN_SIZEOF	equ	32

; WildHit: Where a segment meets a face.
WILD_HIT_NODE	equ	0	; The sector's node.
WILD_HIT_FACE	equ	4	; The face's number in that sector.
WILD_HIT_POINT	equ	8	; The point, in the world's frame.
WILD_HIT_NORMAL	equ	20	; The face's normal on the side of the segment's start. It is NORMAL_ONE long.
WILD_HIT_SIZEOF	equ	26
