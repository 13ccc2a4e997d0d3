; The Wild loader's numbers and records for assembly. See docs/loader.md.
; Made from the .def files by the build's `generate` target.

WILD_FORMAT_VERSION	equ	1	; In WildHeader
WILD_MAX_IMAGE	equ	$1000000	; Bytes in an image
WILD_MAX_DEPTH	equ	64	; Levels of objects
WILD_MAX_PROBES	equ	$100	; Slots of the index that a search by ID may have to try
WILD_KEY_WILD	equ	$57494C44	; The root chunk
WILD_KEY_OBJECTS	equ	$4F424A53	; OBJS: the object stream
WILD_KEY_INDEX	equ	$494E4458	; INDX: a hash table from ID to object
WILD_KEY_TYPES	equ	$54595045	; TYPE: the game's type declarations
WILD_KEY_DATA	equ	$44415441	; DATA: the bank of values
WILD_KEY_CHIP	equ	$43484950	; CHIP: the bank for chip memory
WILD_KEY_MESHES	equ	$4D455348	; MESH: geometry in the compact layout
WILD_HEADER_COMPACT	equ	1	; In the header's flags: a MESH chunk is still to be expanded
WILD_HEADER_PART	equ	2	; In the header's flags: a part, which only wildlink takes
WILD_KEY_LINK	equ	$4C494E4B	; LINK: the name of another file
WILD_KEY_MAIN	equ	$4D41494E	; MAIN: in a piece, the name of its scene's main file
WILD_MAX_LINK_DEPTH	equ	8	; Pieces within pieces
WILD_MAIN_OFFSET	equ	$40000000	; Set in an attribute's offset: the value is in the main file's bank
WILD_COMMAND_CHILD	equ	1	; The object is the first child of the one before
WILD_COMMAND_BROTHER	equ	2	; The object is a next brother; the high byte counts levels up
WILD_CHIP_OFFSET	equ	$80000000	; Set in an attribute's offset: the value is in the chip bank
WILD_GAME_RANGE	equ	$40000000	; A game's types and tags are this plus 30 bits of hash
WILD_ARENA_HIDDEN	equ	1	; In an arena's FLAGS
WILD_SECTOR_ONE_SIDED	equ	16	; In a sector's FLAGS
WILD_SECTOR_ORDERED	equ	32	; In a sector's FLAGS: its faces are convex and in draw order
WILD_SECTOR_CONVEX	equ	64	; In a sector's FLAGS: no face can hide another
WILD_SECTOR_PLAIN	equ	128	; In a sector's FLAGS: it has faces, and holds nothing but its geometry
WILD_FACE_NO_TEXTURE	equ	1	; In a face's flags
WILD_FACE_NO_SHADING	equ	2	; In a face's flags
WILD_FACE_FULL_BRIGHT	equ	4	; In a face's flags
WILD_FACE_TWO_SIDED	equ	128	; In a face's flags
WILD_NORMAL_ONE	equ	$4000	; The length of a face's normal
WILD_INDEX_SCALE	equ	4	; Numbers of points, edges, corners and colours are stored multiplied by this
WILD_PLANE_BETWEEN	equ	3	; A branch's plane is that of the face between its two parts; 0 to 2 are the axes
WILD_PLANE_LISTED	equ	4	; A branch's plane is the entry of its arena's PLANES that its position counts to
WILD_SHADE_LEVELS	equ	16	; Entries in each ramp of SHADES, from dark to full light
WILD_LAYOUT_ARGB	equ	0	; A texture's LAYOUT: TRUE_IMAGE instead of PIXELS
WILD_LAYOUT_CHUNKY	equ	1	; A texture's LAYOUT: a byte for each pixel
WILD_LAYOUT_PLANES	equ	2	; A texture's LAYOUT: one whole bitplane after another
WILD_LAYOUT_INTERLEAVED	equ	3	; A texture's LAYOUT: each row in all its bitplanes
WILD_MOVE_SET	equ	1	; A command's opcode
WILD_MOVE_ADD	equ	2	; A command's opcode
WILD_MOVE_TURN	equ	3	; In a command's target: the turn. 0 to 2 are X, Y and Z, and 4 to 6 the turn's axis
WILD_MOVE_SPEED	equ	16	; In a command's target
WILD_MOVE_ACCELERATION	equ	32	; In a command's target
WILD_FULL_TURN	equ	$400	; A command's unit of angle
WILD_KEY_BITS	equ	21	; A handle is the number of a node's piece, above so many bits of its number within that
WILD_MODE_SCENE	equ	0	; WildFile mode: load a scene
WILD_MODE_RAW	equ	1	; WildFile mode: unpack any XPK file into ordinary memory
WILD_MODE_RAW_CHIP	equ	2	; WildFile mode: unpack any XPK file into chip memory
WILD_MEMORY_ANY	equ	0	; Kind of block: kept until WildUnload
WILD_MEMORY_CHIP	equ	1	; Kind of block: chip memory, kept until WildUnload
WILD_MEMORY_BRIEF	equ	2	; Kind of block: freed within the same step, and only one at a time
WILD_OK	equ	0	; no error
WILD_MORE	equ	1	; more steps follow
WILD_ERROR_READ	equ	-1	; the file is missing, cut short or unreadable
WILD_ERROR_MEMORY	equ	-2	; not enough memory
WILD_ERROR_FORMAT	equ	-3	; not a Wild file
WILD_ERROR_VERSION	equ	-4	; a part, or made for another version of the format
WILD_ERROR_METHOD	equ	-5	; packed with a method that this loader lacks
WILD_ERROR_CHECKSUM	equ	-6	; a checksum is wrong
WILD_ERROR_PACKING	equ	-7	; the packed data is damaged
WILD_ERROR_CHUNKS	equ	-8	; the chunks are damaged
WILD_ERROR_OBJECTS	equ	-9	; the objects are damaged
WILD_ERROR_ADDRESS	equ	-10	; the file lies at an odd address
WILD_ERROR_LINK	equ	-11	; a linked file is stale, or a link is damaged
WILD_TYPE_SCENE	equ	1	; The root. What else it holds goes into its World
WILD_TYPE_WORLD	equ	2	; Holds the arenas. Implied when absent
WILD_TYPE_ARENA	equ	3	; A piece of the world, with its lights
WILD_TYPE_ALIEN	equ	4	; A thing that moves as one, made of sectors
WILD_TYPE_SECTOR	equ	5	; A rigid mesh, or an empty frame
WILD_TYPE_LIGHT	equ	9	; A point light or ambient light
WILD_TYPE_TEXTURE	equ	10	; A picture
WILD_TYPE_NEBULA	equ	12	; A sector's points
WILD_TYPE_WIRE	equ	13	; A sector's edges. The compiler adds those that faces need
WILD_TYPE_SHELL	equ	14	; A sector's faces
WILD_TYPE_ACTION	equ	15	; An animation: moves that start together
WILD_TYPE_MOVE	equ	16	; What one object does for a while: commands, or keyframes
WILD_TYPE_CAMERA	equ	$100	; A viewpoint. Directly in the Scene, it becomes the Scene's CAMERA attribute
WILD_TYPE_DATA	equ	$101	; A file's bytes: a module, a sample, a table
WILD_TYPE_TERRAIN	equ	$103	; The ground of a piece of the world: a square of heights
WILD_TYPE_TRIGGER	equ	$104	; A box that hears of what enters and leaves it
WILD_TYPE_SCRIPT	equ	$105	; A module of object definitions. All of a scene's are compiled together
WILD_TYPE_LINK	equ	$102	; Stands for the root of another file. It may override any field of a source, and rename and place a part
WILD_ATTR_NAME	equ	$845D0000	; The object's name, UTF-8, ending in NUL
WILD_ATTR_PROTOTYPE	equ	$845D0001	; Not part of the world: it is there to be copied
WILD_ATTR_KEEP_NAME	equ	$845D000A	; Its path still works after --strip
WILD_ATTR_IMPORTS	equ	$845D000B	; A WildImport for each friend that is in another file
WILD_ATTR_WANTED	equ	$845D000C	; In a part: a friend that another part is to supply
WILD_ATTR_LINKED	equ	$845D000D	; In a part: the object came by a link
WILD_ATTR_IMPLIED	equ	$845D000E	; In a part: the source has no such arena
WILD_ATTR_STREAMED	equ	$845D0202	; With --split, it is a piece that loads only on request
WILD_ATTR_LINK	equ	$845D000F	; A WildLink
WILD_FRIEND_NEXT	equ	$845D1000	; The next brother of an object that has children; always its first friend
WILD_ATTR_CAMERA	equ	$845C0000	; Where the view starts, in the world's frame
WILD_ATTR_PALETTE	equ	$845C0001	; A long $00RRGGBB for each slot. An arena or a texture has one only if it keeps its own
WILD_ATTR_SHADES	equ	$845D0003	; Ramps of 16 bytes: a face colour's slot in the palette at each level of light
WILD_ATTR_STRETCHED	equ	$845D0010	; The path of an object whose axes are no rotation. The engine refuses such a scene
WILD_ATTR_PALETTE_SIZE	equ	$845D0004	; The most colours in the computed palette. By default 16 for the A500 and 64 for the A1200
WILD_ATTR_LOCKS	equ	$845D0005	; In a part: a long for each locked slot, with the slot in its top byte
WILD_ATTR_BUDGET_BYTES	equ	$845D0006	; The most memory that it may take, chip memory included
WILD_ATTR_BUDGET_CHIP	equ	$845D0007	; The most chip memory that it may take
WILD_ATTR_BUDGET_FACES	equ	$845D0008	; The most faces that it may place
WILD_ATTR_BUDGET_LOAD	equ	$845D0016	; The most milliseconds that it may take to load from a floppy with NUKE, by estimate
WILD_ATTR_BUDGET_FRAME	equ	$845D0017	; The most milliseconds that its frame may take on an A500, by estimate
WILD_FRIEND_PLAYER	equ	$845C1101	; The alien that the player controls
WILD_ATTR_REF	equ	$845C0500	; The object's frame within its Parent's
WILD_ATTR_FLAGS	equ	$845C0501	; Arena: 1 hidden. Sector: $10 one-sided faces; the compiler sets $20 ordered, $40 convex and $80 plain
WILD_FRIEND_PARENT	equ	$845C1500	; Whose frame the object moves with. By default, the object that holds it
WILD_ATTR_FOV	equ	$845D0009	; Degrees across, for a game's own use
WILD_ATTR_STATICS	equ	$845D0200	; A WildStatic for each part of each static sector, in draw order
WILD_ATTR_PLANES	equ	$845D0201	; A WildPlane for each branch that lies across no axis
WILD_ATTR_PARTS	equ	$845D0400	; A byte for each face of a static sector that is drawn in parts
WILD_ATTR_WHOLE	equ	$845D0401	; Its faces are not cut where another sector reaches into it
WILD_ATTR_BRANCHES	equ	$845D0805	; A WildBranch for each place where the draw order depends on the eye
WILD_ATTR_VIEW_BOUNDS	equ	$845C0200	; The arena is visible from inside this sphere
WILD_ATTR_INIT_BOUNDS	equ	$845C0201	; Entering this sphere starts the arena
WILD_ATTR_KILL_BOUNDS	equ	$845C0202	; Leaving this sphere ends the arena
WILD_ATTR_BOUNDS	equ	$845C0400	; A sphere around the sector's points. Computed when absent, and widened if it is too small
WILD_ATTR_POINTS	equ	$845D0600	; A WildPoint for each point
WILD_ATTR_POINT_COLORS	equ	$845C0B00	; A long $00RRGGBB for each point, unless all are 0
WILD_ATTR_POINT_FLAGS	equ	$845C0B01	; A byte for each point, unless all are 0
WILD_ATTR_EDGES	equ	$845D0700	; A WildEdge for each edge
WILD_ATTR_EDGE_FLAGS	equ	$845C0A00	; A byte for each edge, unless all are 0
WILD_ATTR_FACES	equ	$845D0800	; A WildFace for each face
WILD_ATTR_CORNERS	equ	$845D0801	; A WildCorner for each corner of each face
WILD_ATTR_COLORS	equ	$845D0802	; A long for each colour that the faces use: its ramp in SHADES, then red, green and blue
WILD_ATTR_TEXELS	equ	$845D0803	; Two words, x and y, for each corner, unless all are 0
WILD_ATTR_FACE_TEXTURES	equ	$845D0804	; A byte for each face: 0, or n for the shell's nth TEXTURE friend
WILD_FRIEND_TEXTURE	equ	$845C1909	; One for each texture that the faces use
WILD_ATTR_COLOR	equ	$845C0C00	; The light's colour
WILD_ATTR_INTENSITY	equ	$845C0C01	; 256 is full; a negative one is ambient
WILD_ATTR_POSITION	equ	$845C0B02	; Where the light is, in its Parent's frame
WILD_ATTR_WIDTH	equ	$845C0D01	; In pixels; stored as a frame's. Only a .chu24 file needs it
WILD_ATTR_HEIGHT	equ	$845C0D02	; As width
WILD_ATTR_TRUE_IMAGE	equ	$845C0D03	; A long $AARRGGBB for each pixel, rows from the top
WILD_ATTR_PIXELS	equ	$845D0D00	; Slots of the palette, as LAYOUT says, one frame after another
WILD_ATTR_MASK	equ	$845D0D01	; A bit for each pixel, set where it is opaque. Interleaved, each row is repeated for each plane
WILD_ATTR_LAYOUT	equ	$845D0D02	; A LAYOUT_ number
WILD_ATTR_FRAMES	equ	$845D0D03	; How many frames
WILD_ATTR_DEPTH	equ	$845D0D04	; Bitplanes. By default as many as the palette needs
WILD_ATTR_GLYPHS	equ	$845D0D05	; The character that each frame shows
WILD_ATTR_DITHER	equ	$845D0D06	; Whether to spread the error of each pixel that is matched to the palette
WILD_ATTR_LOOP	equ	$845D0E00	; Whether it starts again when its last move ends
WILD_ATTR_PLAY	equ	$845D0E01	; Whether it starts with the scene
WILD_FRIEND_TARGET	equ	$845D1F00	; What moves. By default, what holds the action
WILD_ATTR_SECTOR_ID	equ	$845C0F01	; Instead of target: which of the objects that the game gives, from 1
WILD_ATTR_START	equ	$845C0F05	; Ticks of 1/50 s after the action starts
WILD_ATTR_DURATION	equ	$845C0F02	; In ticks. By default up to the last key, or else endless: $7FFFFFFF
WILD_ATTR_COMMANDS	equ	$845C0F04	; A WildCommand for each quantity that is set or added to
WILD_ATTR_POSITION_KEYS	equ	$845D0F00	; A WildPositionKey for each key with a position
WILD_ATTR_ROTATION_KEYS	equ	$845D0F01	; A WildRotationKey for each key with a rotation
WILD_ATTR_NEEDS	equ	$845D0011	; A WildNeeds for all of it. If it has streamed arenas, then one without them and one for the largest
WILD_ATTR_PIECE_SIZE	equ	$845D0100	; The side of the squares that the world is laid out in, up to 8192
WILD_ATTR_HEX_CELLS	equ	$845D0101	; Cells along each side of a square: 2, 4, 8, 16, 32 or 64
WILD_ATTR_INTERIOR	equ	$845D0203	; Its number among the interiors of its square; 0 for the exterior
WILD_ATTR_ADDRESS	equ	$845D0204	; Its square's X and Z in 12 bits each, and then its interior
WILD_ATTR_BOX	equ	$845D0205	; A WildBox around its static sectors and its terrain
WILD_ATTR_BLOCKED	equ	$845D0206	; A bit for each hex cell, row by row from the top bit, set where geometry blocks it
WILD_ATTR_SKY	equ	$845D0207	; It is drawn behind all else, as seen from its origin
WILD_ATTR_OWN_PALETTE	equ	$845D0208	; It is a level with a computed palette of its own, around the scene's locked slots
WILD_ATTR_PROMPT	equ	$845D0209	; It holds an object whose script is prompt. As code
WILD_ATTR_SOLID	equ	$845D0402	; False lets things pass through it
WILD_ATTR_COLLISION_ONLY	equ	$845D0403	; It is solid, and never drawn
WILD_ATTR_SIZE	equ	$845D0404	; How far it reaches from its origin along each axis
WILD_ATTR_HEIGHTS	equ	$845D0500	; A word, its Y, for each corner of each cell, in rows along X
WILD_ATTR_REACHES	equ	$845D0501	; A word for each of those: it is used when the eye is nearer than this along X and Z
WILD_ATTR_BANDS	equ	$845D0502	; A word for each colour but the first: the Y from which it is used, upwards
WILD_ATTR_CELLS	equ	$845D0503	; Along each side: 2, 4, 8, 16, 32 or 64
WILD_ATTR_DETAIL	equ	$845D0504	; A bump shows from so many times its height away
WILD_ATTR_SCRIPT	equ	$845D0012	; The name of its object definition. Only a part keeps it
WILD_ATTR_WITH	equ	$845D0013	; Its own first values, such as 'health = 5, home = Town.Well'. Only a part keeps it
WILD_ATTR_DEFINITION	equ	$845D0014	; Where its definition is in CODE, in words. As code
WILD_ATTR_CODE	equ	$845D0102	; The bytecode of all scripts. Only a source from wilddump gives it
WILD_ATTR_MODULE	equ	$845D0015	; In a part: the file's name, a NUL and its text
WILD_ATTR_BYTES	equ	$845D0002	; The file's bytes

; WildChunk: Starts every chunk
WILD_CHUNK_KEY	equ	0	; Four letters
WILD_CHUNK_SIZE	equ	4	; Bytes after this header, children included
WILD_CHUNK_DATA	equ	8	; Bytes of the chunk's own data, a multiple of 4
WILD_CHUNK_CHILDS	equ	12	; Chunks that follow the data
WILD_CHUNK_SIZEOF	equ	16

; WildHeader: The root chunk's data
WILD_HEADER_VERSION	equ	0	; FORMAT_VERSION
WILD_HEADER_FLAGS	equ	2	; 0
WILD_HEADER_HASH	equ	4	; Of all the bytes after this field
WILD_HEADER_CHIP	equ	8	; Bytes in the chip bank, which ends the image
WILD_HEADER_ROOM	equ	12	; Bytes of memory needed for all but the chip bank
WILD_HEADER_OBJECTS	equ	16	; How many objects the stream holds
WILD_HEADER_SIZEOF	equ	20

; WildHead: Starts every object; its attributes follow
WILD_HEAD_TYPE	equ	0	; A TYPE_ number, or a game's own
WILD_HEAD_ID	equ	4	; XXH32 of the object's path
WILD_HEAD_SIZEOF	equ	8

; WildAttribute: An entry of an object's first list, which a long 0 ends
WILD_ATTRIBUTE_TAG	equ	0	; An ATTR_ number, or a game's own
WILD_ATTRIBUTE_OFFSET	equ	4	; Into the bank; even
WILD_ATTRIBUTE_LENGTH	equ	8	; In bytes, without padding
WILD_ATTRIBUTE_SIZEOF	equ	12

; WildFriend: An entry of an object's second list, which a long 0 ends
WILD_FRIEND_TAG	equ	0	; A FRIEND_ number, or a game's own
WILD_FRIEND_DISTANCE	equ	4	; From the end of this entry to the other object's WildHead
WILD_FRIEND_SIZEOF	equ	8

; WildLink: A Link object's LINK
WILD_LINK_NUMBER	equ	0	; Of the LINK chunk, from 0
WILD_LINK_ID	equ	4	; Of that file's root
WILD_LINK_HASH	equ	8	; In that file's header
WILD_LINK_SIZEOF	equ	12

; WildImport: An entry of IMPORTS: a friend in another file
WILD_IMPORT_TAG	equ	0	; A FRIEND_ number, or a game's own
WILD_IMPORT_ID	equ	4	; Of the other object
WILD_IMPORT_SIZEOF	equ	8

; WildVector: Three longs
WILD_VECTOR_X	equ	0	; Right
WILD_VECTOR_Y	equ	4	; Down
WILD_VECTOR_Z	equ	8	; Into the screen
WILD_VECTOR_SIZEOF	equ	12

; WildRef: A frame: a point maps to o + x*i + y*j + z*k
WILD_REF_O	equ	0	; The origin, in whole units
WILD_REF_I	equ	12	; The X axis, 16.16
WILD_REF_J	equ	24	; The Y axis, 16.16
WILD_REF_K	equ	36	; The Z axis, 16.16
WILD_REF_SIZEOF	equ	48

; WildSphere: In the owner's frame
WILD_SPHERE_CENTRE	equ	0	; In whole units
WILD_SPHERE_RADIUS	equ	12	; In whole units
WILD_SPHERE_SIZEOF	equ	16

; WildPoint: An entry of POINTS
WILD_POINT_X	equ	0	; Right
WILD_POINT_Y	equ	2	; Down
WILD_POINT_Z	equ	4	; Into the screen
WILD_POINT_SIZEOF	equ	6

; WildEdge: An entry of EDGES
WILD_EDGE_A	equ	0	; A point's number times 4
WILD_EDGE_B	equ	2	; A point's number times 4
WILD_EDGE_SIZEOF	equ	4

; WildCorner: An entry of CORNERS
WILD_CORNER_POINT	equ	0	; The point's number times 4
WILD_CORNER_EDGE	equ	2	; Offset in EDGES of the edge to the next corner
WILD_CORNER_SIZEOF	equ	4

; WildFace: An entry of FACES
WILD_FACE_NORMAL	equ	0	; Out of the front; NORMAL_ONE long
WILD_FACE_DISTANCE	equ	6	; A point p is in front when normal.p is more than this
WILD_FACE_CORNERS	equ	10	; Offset of the first corner in CORNERS
WILD_FACE_COUNT	equ	12	; Corners, 3 or more
WILD_FACE_FLAGS	equ	13	; FACE_ bits
WILD_FACE_COLOR	equ	14	; Offset in COLORS
WILD_FACE_SIZEOF	equ	16

; WildBranch: An entry of BRANCHES: two runs that swap places when the eye is behind a plane
WILD_BRANCH_FIRST	equ	0	; The number of the first face or static behind the plane
WILD_BRANCH_BACK	equ	2	; How many are behind it
WILD_BRANCH_FRONT	equ	4	; How many are in front of it
WILD_BRANCH_PLANE	equ	6	; An axis, or a PLANE_ number
WILD_BRANCH_POSITION	equ	8	; Along the axis; more is in front
WILD_BRANCH_SIZEOF	equ	12

; WildStatic: An entry of STATICS
WILD_STATIC_CHILD	equ	0	; The sector's number among the arena's children, from 0
WILD_STATIC_PART	equ	2	; Those of its faces that have this number in PARTS; all, if it has no PARTS
WILD_STATIC_SIZEOF	equ	4

; WildPlane: An entry of PLANES
WILD_PLANE_NORMAL	equ	0	; Out of the front; NORMAL_ONE long
WILD_PLANE_POINT	equ	6	; On the plane
WILD_PLANE_SIZEOF	equ	18

; WildPacked: Starts each mesh in a MESH chunk
WILD_PACKED_POINTS	equ	0	; How many
WILD_PACKED_EDGES	equ	2	; How many
WILD_PACKED_CORNERS	equ	4	; How many
WILD_PACKED_FACES	equ	6	; How many
WILD_PACKED_SHARED	equ	8	; 0, or how far before its POINTS lie the EDGES and CORNERS that it shares
WILD_PACKED_SIZEOF	equ	12

; WildCommand: An entry of COMMANDS, as in 1999
WILD_COMMAND_OPCODE	equ	0	; MOVE_SET or MOVE_ADD; 0 ends the list
WILD_COMMAND_TARGET	equ	1	; What it changes
WILD_COMMAND_VALUE	equ	2	; A position in whole units, or else 16.16
WILD_COMMAND_SIZEOF	equ	6

; WildPositionKey: An entry of POSITION_KEYS
WILD_POSITION_KEY_TICK	equ	0	; From the move's start
WILD_POSITION_KEY_POSITION	equ	2	; In the Parent's frame
WILD_POSITION_KEY_SIZEOF	equ	14

; WildRotationKey: An entry of ROTATION_KEYS: a quaternion, NORMAL_ONE long, on the side of the one before
WILD_ROTATION_KEY_TICK	equ	0	; From the move's start
WILD_ROTATION_KEY_AXIS	equ	2	; Times the sine of half the angle
WILD_ROTATION_KEY_W	equ	8	; The cosine of half the angle
WILD_ROTATION_KEY_SIZEOF	equ	10

; WildBox: In the owner's frame
WILD_BOX_LOW	equ	0	; 
WILD_BOX_HIGH	equ	12	; 
WILD_BOX_SIZEOF	equ	24

; WildNeeds: An entry of NEEDS: what the engine must have room for
WILD_NEEDS_NODES	equ	0	; Objects that become nodes, with prototypes
WILD_NEEDS_MOVES	equ	4	; 
WILD_NEEDS_SCRIPTED	equ	8	; Objects with a script
WILD_NEEDS_STATICS	equ	12	; Entries of STATICS
WILD_NEEDS_POINTS	equ	16	; Of all sectors
WILD_NEEDS_FACES	equ	20	; Of all sectors
WILD_NEEDS_MOST_POINTS	equ	24	; In one sector
WILD_NEEDS_MOST_ORDERED	equ	26	; Faces or branches of one sector, or statics of one arena
WILD_NEEDS_SIZEOF	equ	28

; WildFile: One load, and then the loaded image. Set the members up to mode; the loader sets the rest
WILD_FILE_READ	equ	0	; Gives the file's next bytes; 0 to load from source
WILD_FILE_ALLOC	equ	4	; May be 0 for a bare image at source
WILD_FILE_FREE	equ	8	; May be 0
WILD_FILE_OPEN	equ	12	; Makes the named file ready to read; 0 for a scene with no links
WILD_FILE_CLOSE	equ	16	; May be 0
WILD_FILE_NAME	equ	20	; For the open hook. Links are relative to it, so it must last
WILD_FILE_USER	equ	24	; Passed to each hook
WILD_FILE_SOURCE	equ	28	; The whole file in memory, at an even address
WILD_FILE_SOURCE_SIZE	equ	32	; Its bytes
WILD_FILE_SOURCE_CHIP	equ	36	; 0, or where a bare image's chip bank lies apart from the rest
WILD_FILE_MODE	equ	40	; A MODE_ number
WILD_FILE_IMAGE	equ	44	; The image without its chip bank, or the data of MODE_RAW
WILD_FILE_IMAGE_SIZE	equ	48	; Its bytes
WILD_FILE_CHIP	equ	52	; The chip bank, or the data of MODE_RAW_CHIP
WILD_FILE_CHIP_SIZE	equ	56	; Its bytes
WILD_FILE_TOTAL	equ	60	; Bytes to unpack, known after the first step
WILD_FILE_DONE	equ	64	; Bytes unpacked so far
WILD_FILE_STREAM	equ	68	; The data of OBJS
WILD_FILE_STREAM_SIZE	equ	72	; Its bytes
WILD_FILE_BANK	equ	76	; The data of DATA
WILD_FILE_BANK_SIZE	equ	80	; Its bytes
WILD_FILE_INDEX	equ	84	; The data of INDX
WILD_FILE_INDEX_SIZE	equ	88	; Its bytes
WILD_FILE_MAIN	equ	92	; The scene's main file, which may be this one
WILD_FILE_LOADER	equ	96	; The loader's own
WILD_FILE_SIZEOF	equ	200

; WildObject: A handle to an object
WILD_OBJECT_HEAD	equ	0	; The object
WILD_OBJECT_FILE	equ	4	; The file that holds it
WILD_OBJECT_SIZEOF	equ	8

; What each error means, from -1 down: a list of strings that end in NUL.
wild_messages	macro
	dc.b	'the file is missing, cut short or unreadable',0
	dc.b	'not enough memory',0
	dc.b	'not a Wild file',0
	dc.b	'a part, or made for another version of the format',0
	dc.b	'packed with a method that this loader lacks',0
	dc.b	'a checksum is wrong',0
	dc.b	'the packed data is damaged',0
	dc.b	'the chunks are damaged',0
	dc.b	'the objects are damaged',0
	dc.b	'the file lies at an odd address',0
	dc.b	'a linked file is stale, or a link is damaged',0
	even
	endm
