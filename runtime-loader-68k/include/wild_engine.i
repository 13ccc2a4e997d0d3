; The Wild engine's numbers and records for assembly. See docs/engine.md, and wild_engine.h for its functions.
; Made from the .def files by the build's `generate` target.

WILD_FOCAL_LENGTH	equ	$100	; In pixels
WILD_USUAL_NEAR	equ	16	; The viewer's near plane
WILD_ANGLE_TURN	equ	$1000	; Angles in a full turn
WILD_NO_EDGE	equ	$FFFF	; The edge of each corner in the drawing of a sector that needed clipping
WILD_WINDOW_GRAPHICS	equ	1	; In a window's flags: it is in the graphics layer
WILD_WINDOW_INPUT	equ	2	; In a window's flags: it is in the input layer
WILD_WINDOW_HIDDEN	equ	4	; In a window's flags: it is neither drawn nor pointed at
WILD_WINDOW_ALWAYS	equ	8	; In a window's flags: it hears all input
WILD_WINDOW_WIREFRAME	equ	16	; In a window's flags: its scene is drawn as bare geometry
WILD_INPUT_MOVE	equ	1	; Kind of input: the pointer is at x and y
WILD_INPUT_PRESS	equ	2	; Kind of input: a key or a button goes down
WILD_INPUT_RELEASE	equ	3	; Kind of input: it comes up
WILD_INPUT_ENTER	equ	4	; Only from the engine: the pointer has come into the window
WILD_INPUT_LEAVE	equ	5	; Only from the engine: it has left
WILD_INPUT_FOCUS	equ	6	; Only from the engine: the window now gets the keys
WILD_INPUT_BLUR	equ	7	; Only from the engine: it no longer does
WILD_CODE_SPACE	equ	64	; A raw key
WILD_CODE_RETURN	equ	68	; A raw key
WILD_CODE_ESCAPE	equ	69	; A raw key
WILD_CODE_UP	equ	76	; A raw key
WILD_CODE_DOWN	equ	77	; A raw key
WILD_CODE_RIGHT	equ	78	; A raw key
WILD_CODE_LEFT	equ	79	; A raw key
WILD_CODE_MOUSE_LEFT	equ	128	; Codes below this are the Amiga's raw keys
WILD_CODE_MOUSE_RIGHT	equ	129	; A button
WILD_CODE_JOYSTICK	equ	136	; Plus 0 to 4: up, down, left, right and fire
WILD_CODE_MOUSE_X	equ	144	; For the player: how far the pointer moved
WILD_CODE_MOUSE_Y	equ	145	; The same, downwards
WILD_MOST_BINDINGS	equ	32	; Of codes to actions
WILD_LONGEST_NAME	equ	15	; Bytes in a name that a game gives a node
WILD_VALUES	equ	16	; Longs that a node keeps for a game or its script
WILD_SAVE_VERSION	equ	1	; Of saves and swap records
WILD_ERROR_STORE	equ	-12	; The store or the disk failed, or is full
WILD_ERROR_SAVE	equ	-13	; A save or a swap record is damaged, or is of another scene
WILD_ERROR_SCRIPT	equ	-14	; A script was stopped
WILD_ERROR_BUSY	equ	-15	; Not from within a hook
WILD_MESSAGE_INIT	equ	1	; To an object that has been made
WILD_MESSAGE_TURN	equ	2	; Its slice of the game cycle has come
WILD_MESSAGE_WAKE	equ	3	; It has come within range
WILD_MESSAGE_SLEEP	equ	4	; It has left that
WILD_MESSAGE_ENTER	equ	5	; To a trigger, with the handle of what has entered
WILD_MESSAGE_LEAVE	equ	6	; To a trigger, with the handle of what has left
WILD_MESSAGE_OWN	equ	$400	; The first number for a game's own messages. Those below are for scripts' methods
WILD_LONGEST_PATH	equ	31	; Steps that a search for a path may take

; WildRect: Pixels from left and top, up to but not including right and bottom
WILD_RECT_LEFT	equ	0	; 
WILD_RECT_TOP	equ	2	; 
WILD_RECT_RIGHT	equ	4	; 
WILD_RECT_BOTTOM	equ	6	; 
WILD_RECT_SIZEOF	equ	8

; WildSpot: A place between pixels
WILD_SPOT_X	equ	0	; 
WILD_SPOT_Y	equ	2	; 
WILD_SPOT_SIZEOF	equ	4

; WildPolygon: A face as it shows in a window
WILD_POLYGON_CORNERS	equ	0	; Offset of its first corner in the drawing's
WILD_POLYGON_COUNT	equ	2	; Of corners
WILD_POLYGON_FRONT	equ	3	; 1 if its front shows, and 0 if its back does
WILD_POLYGON_FACE	equ	4	; Its offset in FACES
WILD_POLYGON_LEVEL	equ	6	; Of light, from 0 to 15
WILD_POLYGON_SLOT	equ	7	; In the palette
WILD_POLYGON_SIZEOF	equ	8

; WildDrawing: Polygons of one sector, within the window and from back to front
WILD_DRAWING_NODE	equ	0	; The sector
WILD_DRAWING_SPOTS	equ	4	; A corner's point is an offset in these
WILD_DRAWING_CORNERS	equ	8	; WildCorner records
WILD_DRAWING_POLYGONS	equ	12	; 
WILD_DRAWING_COUNT	equ	16	; Of polygons
WILD_DRAWING_CONVEX	equ	18	; 1 if they do not overlap
WILD_DRAWING_SIZEOF	equ	20

; WildBitmap: Interleaved bitplanes, which the game owns
WILD_BITMAP_PLANES	equ	0	; Each row of each plane in turn
WILD_BITMAP_WIDTH	equ	4	; A multiple of 16
WILD_BITMAP_HEIGHT	equ	6	; 
WILD_BITMAP_DEPTH	equ	8	; 
WILD_BITMAP_NUMBER	equ	10	; Which of the game's buffers this is, from 0 to 7
WILD_BITMAP_SIZEOF	equ	12

; WildPainter: What turns polygons into pixels. Any hook but draw may be 0
WILD_PAINTER_CLEAR	equ	0	; Sets a window to slot 0
WILD_PAINTER_DRAW	equ	4	; Gets what shows, from back to front. It must not call the engine
WILD_PAINTER_FINISH	equ	8	; Returns when the processor may touch the bitmap
WILD_PAINTER_BITMAP	equ	12	; To draw in
WILD_PAINTER_CLIP	equ	24	; The window that is being drawn; set by the engine
WILD_PAINTER_FLAGS	equ	32	; That window's flags
WILD_PAINTER_SIZEOF	equ	36

; WildInput: One thing that happened
WILD_INPUT_KIND	equ	0	; An INPUT_ number
WILD_INPUT_CODE	equ	2	; For a press or a release
WILD_INPUT_X	equ	4	; For a move; the engine sets it for the others
WILD_INPUT_Y	equ	6	; 
WILD_INPUT_SIZEOF	equ	8

; WildWindow: The game's own record, which must last until its node is deleted
WILD_WINDOW_RECT	equ	0	; 
WILD_WINDOW_NEAR	equ	8	; What is nearer is cut off
WILD_WINDOW_FAR	equ	12	; A sector that is wholly further is left out; 0 for no limit
WILD_WINDOW_PRIORITY	equ	16	; Higher ones are drawn later
WILD_WINDOW_INPUT_PRIORITY	equ	18	; Higher ones are pointed at first
WILD_WINDOW_FLAGS	equ	20	; WINDOW_ bits
WILD_WINDOW_CAMERA	equ	24	; Whose view of the world it shows, or 0
WILD_WINDOW_ON_DRAW	equ	28	; Called after that, or 0
WILD_WINDOW_ON_INPUT	equ	32	; Returns 0 to leave the input to the player, or is 0
WILD_WINDOW_USER	equ	36	; For the game
WILD_WINDOW_FACES	equ	40	; Set by the engine: how many it last drew
WILD_WINDOW_SIZEOF	equ	44

; WildPicture: Bitplanes to draw from, as a texture has them
WILD_PICTURE_PIXELS	equ	0	; 
WILD_PICTURE_MASK	equ	4	; Or 0
WILD_PICTURE_GLYPHS	equ	8	; The character of each frame, or 0
WILD_PICTURE_WIDTH	equ	12	; Of a frame
WILD_PICTURE_HEIGHT	equ	14	; 
WILD_PICTURE_DEPTH	equ	16	; 
WILD_PICTURE_LAYOUT	equ	18	; LAYOUT_PLANES or LAYOUT_INTERLEAVED
WILD_PICTURE_SIZEOF	equ	20

; WildStore: Where swap records are kept, by number
WILD_STORE_PUT	equ	0	; Replaces one, or with 0 bytes forgets it. Returns 0 if it cannot
WILD_STORE_GET	equ	4	; Returns its bytes, or 0 if it cannot
WILD_STORE_USER	equ	8	; Passed to both
WILD_STORE_SIZEOF	equ	12

; WildPlan: How a game uses its world. It must last
WILD_PLAN_SPARE	equ	0	; Nodes that the game may add, and a third of the events that it may post
WILD_PLAN_PIECES	equ	4	; Streamed arenas that may be loaded at once
WILD_PLAN_RECORD_BYTES	equ	8	; In the largest swap record
WILD_PLAN_TERRAIN_FACES	equ	12	; That the terrain may have at once; 0 for none
WILD_PLAN_STORE	equ	16	; 
WILD_PLAN_HANDLERS	equ	20	; Each that an event may have, and then 0; or 0
WILD_PLAN_ON_MESSAGE	equ	24	; Gets the messages that no script takes, or is 0
WILD_PLAN_CACHE_BYTES	equ	28	; The most that the renderer keeps between frames; 0 for 96 KiB
WILD_PLAN_SIZEOF	equ	32

; WildHit: Where a segment meets a face
WILD_HIT_NODE	equ	0	; The sector
WILD_HIT_FACE	equ	4	; Its number
WILD_HIT_POINT	equ	8	; In the world's frame
WILD_HIT_NORMAL	equ	20	; Towards the segment's start; NORMAL_ONE long
WILD_HIT_SIZEOF	equ	26

; Calls function \1 with the \2 longs that are on the stack, the first on top. Changes d0, d1, a0 and a1.
wild_call	macro
	xref	\1
	jsr	\1.l
	lea	4*\2(sp),sp
	endm
