/* The Wild loader for C89 and C++ on the 68000. See docs/loader.md.
   Made from the .def files by the build's `generate` target. */
#ifndef WILD_H
#define WILD_H

/* Arguments go on the stack. If your compiler passes them in registers, define this as its word for stack arguments. */
#ifndef WILD_STACK_ARGS
#define WILD_STACK_ARGS
#endif

typedef unsigned char WildU8;
typedef unsigned short WildU16;
typedef short WildS16;
#ifdef __LP64__
typedef unsigned WildU32;
typedef int WildS32;
#else
typedef unsigned long WildU32;
typedef long WildS32;
#endif

#define WILD_FORMAT_VERSION 1 /* In WildHeader */
#define WILD_MAX_IMAGE 0x1000000UL /* Bytes in an image */
#define WILD_MAX_DEPTH 64 /* Levels of objects */
#define WILD_MAX_PROBES 256 /* Slots of the index that a search by ID may have to try */
#define WILD_KEY_WILD 0x57494C44UL /* The root chunk */
#define WILD_KEY_OBJECTS 0x4F424A53UL /* OBJS: the object stream */
#define WILD_KEY_INDEX 0x494E4458UL /* INDX: a hash table from ID to object */
#define WILD_KEY_TYPES 0x54595045UL /* TYPE: the game's type declarations */
#define WILD_KEY_DATA 0x44415441UL /* DATA: the bank of values */
#define WILD_KEY_CHIP 0x43484950UL /* CHIP: the bank for chip memory */
#define WILD_KEY_MESHES 0x4D455348UL /* MESH: geometry in the compact layout */
#define WILD_HEADER_COMPACT 1 /* In the header's flags: a MESH chunk is still to be expanded */
#define WILD_HEADER_PART 2 /* In the header's flags: a part, which only wildlink takes */
#define WILD_KEY_LINK 0x4C494E4BUL /* LINK: the name of another file */
#define WILD_KEY_MAIN 0x4D41494EUL /* MAIN: in a piece, the name of its scene's main file */
#define WILD_MAX_LINK_DEPTH 8 /* Pieces within pieces */
#define WILD_MAIN_OFFSET 0x40000000UL /* Set in an attribute's offset: the value is in the main file's bank */
#define WILD_COMMAND_CHILD 1 /* The object is the first child of the one before */
#define WILD_COMMAND_BROTHER 2 /* The object is a next brother; the high byte counts levels up */
#define WILD_CHIP_OFFSET 0x80000000UL /* Set in an attribute's offset: the value is in the chip bank */
#define WILD_GAME_RANGE 0x40000000UL /* A game's types and tags are this plus 30 bits of hash */
#define WILD_ARENA_HIDDEN 1 /* In an arena's FLAGS */
#define WILD_SECTOR_ONE_SIDED 16 /* In a sector's FLAGS */
#define WILD_SECTOR_ORDERED 32 /* In a sector's FLAGS: its faces are convex and in draw order */
#define WILD_SECTOR_CONVEX 64 /* In a sector's FLAGS: no face can hide another */
#define WILD_SECTOR_PLAIN 128 /* In a sector's FLAGS: it has faces, and holds nothing but its geometry */
#define WILD_FACE_NO_TEXTURE 1 /* In a face's flags */
#define WILD_FACE_NO_SHADING 2 /* In a face's flags */
#define WILD_FACE_FULL_BRIGHT 4 /* In a face's flags */
#define WILD_FACE_TWO_SIDED 128 /* In a face's flags */
#define WILD_NORMAL_ONE 16384 /* The length of a face's normal */
#define WILD_INDEX_SCALE 4 /* Numbers of points, edges, corners and colours are stored multiplied by this */
#define WILD_PLANE_BETWEEN 3 /* A branch's plane is that of the face between its two parts; 0 to 2 are the axes */
#define WILD_PLANE_LISTED 4 /* A branch's plane is the entry of its arena's PLANES that its position counts to */
#define WILD_SHADE_LEVELS 16 /* Entries in each ramp of SHADES, from dark to full light */
#define WILD_LAYOUT_ARGB 0 /* A texture's LAYOUT: TRUE_IMAGE instead of PIXELS */
#define WILD_LAYOUT_CHUNKY 1 /* A texture's LAYOUT: a byte for each pixel */
#define WILD_LAYOUT_PLANES 2 /* A texture's LAYOUT: one whole bitplane after another */
#define WILD_LAYOUT_INTERLEAVED 3 /* A texture's LAYOUT: each row in all its bitplanes */
#define WILD_MOVE_SET 1 /* A command's opcode */
#define WILD_MOVE_ADD 2 /* A command's opcode */
#define WILD_MOVE_TURN 3 /* In a command's target: the turn. 0 to 2 are X, Y and Z, and 4 to 6 the turn's axis */
#define WILD_MOVE_SPEED 16 /* In a command's target */
#define WILD_MOVE_ACCELERATION 32 /* In a command's target */
#define WILD_FULL_TURN 1024 /* A command's unit of angle */
#define WILD_KEY_BITS 21 /* A handle is the number of a node's piece, above so many bits of its number within that */
#define WILD_MODE_SCENE 0 /* WildFile mode: load a scene */
#define WILD_MODE_RAW 1 /* WildFile mode: unpack any XPK file into ordinary memory */
#define WILD_MODE_RAW_CHIP 2 /* WildFile mode: unpack any XPK file into chip memory */
#define WILD_MEMORY_ANY 0 /* Kind of block: kept until WildUnload */
#define WILD_MEMORY_CHIP 1 /* Kind of block: chip memory, kept until WildUnload */
#define WILD_MEMORY_BRIEF 2 /* Kind of block: freed within the same step, and only one at a time */
#define WILD_OK 0 /* no error */
#define WILD_MORE 1 /* more steps follow */
#define WILD_ERROR_READ (-1) /* the file is missing, cut short or unreadable */
#define WILD_ERROR_MEMORY (-2) /* not enough memory */
#define WILD_ERROR_FORMAT (-3) /* not a Wild file */
#define WILD_ERROR_VERSION (-4) /* a part, or made for another version of the format */
#define WILD_ERROR_METHOD (-5) /* packed with a method that this loader lacks */
#define WILD_ERROR_CHECKSUM (-6) /* a checksum is wrong */
#define WILD_ERROR_PACKING (-7) /* the packed data is damaged */
#define WILD_ERROR_CHUNKS (-8) /* the chunks are damaged */
#define WILD_ERROR_OBJECTS (-9) /* the objects are damaged */
#define WILD_ERROR_ADDRESS (-10) /* the file lies at an odd address */
#define WILD_ERROR_LINK (-11) /* a linked file is stale, or a link is damaged */
#define WILD_TYPE_SCENE 1 /* The root. What else it holds goes into its World */
#define WILD_TYPE_WORLD 2 /* Holds the arenas. Implied when absent */
#define WILD_TYPE_ARENA 3 /* A piece of the world, with its lights */
#define WILD_TYPE_ALIEN 4 /* A thing that moves as one, made of sectors */
#define WILD_TYPE_SECTOR 5 /* A rigid mesh, or an empty frame */
#define WILD_TYPE_LIGHT 9 /* A point light or ambient light */
#define WILD_TYPE_TEXTURE 10 /* A picture */
#define WILD_TYPE_NEBULA 12 /* A sector's points */
#define WILD_TYPE_WIRE 13 /* A sector's edges. The compiler adds those that faces need */
#define WILD_TYPE_SHELL 14 /* A sector's faces */
#define WILD_TYPE_ACTION 15 /* An animation: moves that start together */
#define WILD_TYPE_MOVE 16 /* What one object does for a while: commands, or keyframes */
#define WILD_TYPE_CAMERA 256 /* A viewpoint. Directly in the Scene, it becomes the Scene's CAMERA attribute */
#define WILD_TYPE_DATA 257 /* A file's bytes: a module, a sample, a table */
#define WILD_TYPE_TERRAIN 259 /* The ground of a piece of the world: a square of heights */
#define WILD_TYPE_TRIGGER 260 /* A box that hears of what enters and leaves it */
#define WILD_TYPE_SCRIPT 261 /* A module of object definitions. All of a scene's are compiled together */
#define WILD_TYPE_LINK 258 /* Stands for the root of another file. It may override any field of a source, and rename and place a part */
#define WILD_ATTR_NAME 0x845D0000UL /* The object's name, UTF-8, ending in NUL */
#define WILD_ATTR_PROTOTYPE 0x845D0001UL /* Not part of the world: it is there to be copied */
#define WILD_ATTR_KEEP_NAME 0x845D000AUL /* Its path still works after --strip */
#define WILD_ATTR_IMPORTS 0x845D000BUL /* A WildImport for each friend that is in another file */
#define WILD_ATTR_WANTED 0x845D000CUL /* In a part: a friend that another part is to supply */
#define WILD_ATTR_LINKED 0x845D000DUL /* In a part: the object came by a link */
#define WILD_ATTR_IMPLIED 0x845D000EUL /* In a part: the source has no such arena */
#define WILD_ATTR_STREAMED 0x845D0202UL /* With --split, it is a piece that loads only on request */
#define WILD_ATTR_LINK 0x845D000FUL /* A WildLink */
#define WILD_FRIEND_NEXT 0x845D1000UL /* The next brother of an object that has children; always its first friend */
#define WILD_ATTR_CAMERA 0x845C0000UL /* Where the view starts, in the world's frame */
#define WILD_ATTR_PALETTE 0x845C0001UL /* A long $00RRGGBB for each slot. An arena or a texture has one only if it keeps its own */
#define WILD_ATTR_SHADES 0x845D0003UL /* Ramps of 16 bytes: a face colour's slot in the palette at each level of light */
#define WILD_ATTR_STRETCHED 0x845D0010UL /* The path of an object whose axes are no rotation. The engine refuses such a scene */
#define WILD_ATTR_PALETTE_SIZE 0x845D0004UL /* The most colours in the computed palette. By default 16 for the A500 and 64 for the A1200 */
#define WILD_ATTR_LOCKS 0x845D0005UL /* In a part: a long for each locked slot, with the slot in its top byte */
#define WILD_ATTR_BUDGET_BYTES 0x845D0006UL /* The most memory that it may take, chip memory included */
#define WILD_ATTR_BUDGET_CHIP 0x845D0007UL /* The most chip memory that it may take */
#define WILD_ATTR_BUDGET_FACES 0x845D0008UL /* The most faces that it may place */
#define WILD_ATTR_BUDGET_LOAD 0x845D0016UL /* The most milliseconds that it may take to load from a floppy with NUKE, by estimate */
#define WILD_ATTR_BUDGET_FRAME 0x845D0017UL /* The most milliseconds that its frame may take on an A500, by estimate */
#define WILD_FRIEND_PLAYER 0x845C1101UL /* The alien that the player controls */
#define WILD_ATTR_REF 0x845C0500UL /* The object's frame within its Parent's */
#define WILD_ATTR_FLAGS 0x845C0501UL /* Arena: 1 hidden. Sector: $10 one-sided faces; the compiler sets $20 ordered, $40 convex and $80 plain */
#define WILD_FRIEND_PARENT 0x845C1500UL /* Whose frame the object moves with. By default, the object that holds it */
#define WILD_ATTR_FOV 0x845D0009UL /* Degrees across, for a game's own use */
#define WILD_ATTR_STATICS 0x845D0200UL /* A WildStatic for each part of each static sector, in draw order */
#define WILD_ATTR_PLANES 0x845D0201UL /* A WildPlane for each branch that lies across no axis */
#define WILD_ATTR_PARTS 0x845D0400UL /* A byte for each face of a static sector that is drawn in parts */
#define WILD_ATTR_WHOLE 0x845D0401UL /* Its faces are not cut where another sector reaches into it */
#define WILD_ATTR_BRANCHES 0x845D0805UL /* A WildBranch for each place where the draw order depends on the eye */
#define WILD_ATTR_VIEW_BOUNDS 0x845C0200UL /* The arena is visible from inside this sphere */
#define WILD_ATTR_INIT_BOUNDS 0x845C0201UL /* Entering this sphere starts the arena */
#define WILD_ATTR_KILL_BOUNDS 0x845C0202UL /* Leaving this sphere ends the arena */
#define WILD_ATTR_BOUNDS 0x845C0400UL /* A sphere around the sector's points. Computed when absent, and widened if it is too small */
#define WILD_ATTR_POINTS 0x845D0600UL /* A WildPoint for each point */
#define WILD_ATTR_POINT_COLORS 0x845C0B00UL /* A long $00RRGGBB for each point, unless all are 0 */
#define WILD_ATTR_POINT_FLAGS 0x845C0B01UL /* A byte for each point, unless all are 0 */
#define WILD_ATTR_EDGES 0x845D0700UL /* A WildEdge for each edge */
#define WILD_ATTR_EDGE_FLAGS 0x845C0A00UL /* A byte for each edge, unless all are 0 */
#define WILD_ATTR_FACES 0x845D0800UL /* A WildFace for each face */
#define WILD_ATTR_CORNERS 0x845D0801UL /* A WildCorner for each corner of each face */
#define WILD_ATTR_COLORS 0x845D0802UL /* A long for each colour that the faces use: its ramp in SHADES, then red, green and blue */
#define WILD_ATTR_TEXELS 0x845D0803UL /* Two words, x and y, for each corner, unless all are 0 */
#define WILD_ATTR_FACE_TEXTURES 0x845D0804UL /* A byte for each face: 0, or n for the shell's nth TEXTURE friend */
#define WILD_FRIEND_TEXTURE 0x845C1909UL /* One for each texture that the faces use */
#define WILD_ATTR_COLOR 0x845C0C00UL /* The light's colour */
#define WILD_ATTR_INTENSITY 0x845C0C01UL /* 256 is full; a negative one is ambient */
#define WILD_ATTR_POSITION 0x845C0B02UL /* Where the light is, in its Parent's frame */
#define WILD_ATTR_WIDTH 0x845C0D01UL /* In pixels; stored as a frame's. Only a .chu24 file needs it */
#define WILD_ATTR_HEIGHT 0x845C0D02UL /* As width */
#define WILD_ATTR_TRUE_IMAGE 0x845C0D03UL /* A long $AARRGGBB for each pixel, rows from the top */
#define WILD_ATTR_PIXELS 0x845D0D00UL /* Slots of the palette, as LAYOUT says, one frame after another */
#define WILD_ATTR_MASK 0x845D0D01UL /* A bit for each pixel, set where it is opaque. Interleaved, each row is repeated for each plane */
#define WILD_ATTR_LAYOUT 0x845D0D02UL /* A LAYOUT_ number */
#define WILD_ATTR_FRAMES 0x845D0D03UL /* How many frames */
#define WILD_ATTR_DEPTH 0x845D0D04UL /* Bitplanes. By default as many as the palette needs */
#define WILD_ATTR_GLYPHS 0x845D0D05UL /* The character that each frame shows */
#define WILD_ATTR_DITHER 0x845D0D06UL /* Whether to spread the error of each pixel that is matched to the palette */
#define WILD_ATTR_LOOP 0x845D0E00UL /* Whether it starts again when its last move ends */
#define WILD_ATTR_PLAY 0x845D0E01UL /* Whether it starts with the scene */
#define WILD_FRIEND_TARGET 0x845D1F00UL /* What moves. By default, what holds the action */
#define WILD_ATTR_SECTOR_ID 0x845C0F01UL /* Instead of target: which of the objects that the game gives, from 1 */
#define WILD_ATTR_START 0x845C0F05UL /* Ticks of 1/50 s after the action starts */
#define WILD_ATTR_DURATION 0x845C0F02UL /* In ticks. By default up to the last key, or else endless: $7FFFFFFF */
#define WILD_ATTR_COMMANDS 0x845C0F04UL /* A WildCommand for each quantity that is set or added to */
#define WILD_ATTR_POSITION_KEYS 0x845D0F00UL /* A WildPositionKey for each key with a position */
#define WILD_ATTR_ROTATION_KEYS 0x845D0F01UL /* A WildRotationKey for each key with a rotation */
#define WILD_ATTR_NEEDS 0x845D0011UL /* A WildNeeds for all of it. If it has streamed arenas, then one without them and one for the largest */
#define WILD_ATTR_PIECE_SIZE 0x845D0100UL /* The side of the squares that the world is laid out in, up to 8192 */
#define WILD_ATTR_HEX_CELLS 0x845D0101UL /* Cells along each side of a square: 2, 4, 8, 16, 32 or 64 */
#define WILD_ATTR_INTERIOR 0x845D0203UL /* Its number among the interiors of its square; 0 for the exterior */
#define WILD_ATTR_ADDRESS 0x845D0204UL /* Its square's X and Z in 12 bits each, and then its interior */
#define WILD_ATTR_BOX 0x845D0205UL /* A WildBox around its static sectors and its terrain */
#define WILD_ATTR_BLOCKED 0x845D0206UL /* A bit for each hex cell, row by row from the top bit, set where geometry blocks it */
#define WILD_ATTR_SKY 0x845D0207UL /* It is drawn behind all else, as seen from its origin */
#define WILD_ATTR_OWN_PALETTE 0x845D0208UL /* It is a level with a computed palette of its own, around the scene's locked slots */
#define WILD_ATTR_PROMPT 0x845D0209UL /* It holds an object whose script is prompt. As code */
#define WILD_ATTR_SOLID 0x845D0402UL /* False lets things pass through it */
#define WILD_ATTR_COLLISION_ONLY 0x845D0403UL /* It is solid, and never drawn */
#define WILD_ATTR_SIZE 0x845D0404UL /* How far it reaches from its origin along each axis */
#define WILD_ATTR_HEIGHTS 0x845D0500UL /* A word, its Y, for each corner of each cell, in rows along X */
#define WILD_ATTR_REACHES 0x845D0501UL /* A word for each of those: it is used when the eye is nearer than this along X and Z */
#define WILD_ATTR_BANDS 0x845D0502UL /* A word for each colour but the first: the Y from which it is used, upwards */
#define WILD_ATTR_CELLS 0x845D0503UL /* Along each side: 2, 4, 8, 16, 32 or 64 */
#define WILD_ATTR_DETAIL 0x845D0504UL /* A bump shows from so many times its height away */
#define WILD_ATTR_SCRIPT 0x845D0012UL /* The name of its object definition. Only a part keeps it */
#define WILD_ATTR_WITH 0x845D0013UL /* Its own first values, such as 'health = 5, home = Town.Well'. Only a part keeps it */
#define WILD_ATTR_DEFINITION 0x845D0014UL /* Where its definition is in CODE, in words. As code */
#define WILD_ATTR_CODE 0x845D0102UL /* The bytecode of all scripts. Only a source from wilddump gives it */
#define WILD_ATTR_MODULE 0x845D0015UL /* In a part: the file's name, a NUL and its text */
#define WILD_ATTR_BYTES 0x845D0002UL /* The file's bytes */

/* Starts every chunk */
typedef struct WildChunk {
    WildU32 key; /* Four letters */
    WildU32 size; /* Bytes after this header, children included */
    WildU32 data; /* Bytes of the chunk's own data, a multiple of 4 */
    WildU32 childs; /* Chunks that follow the data */
} WildChunk;

/* The root chunk's data */
typedef struct WildHeader {
    WildU16 version; /* FORMAT_VERSION */
    WildU16 flags; /* 0 */
    WildU32 hash; /* Of all the bytes after this field */
    WildU32 chip; /* Bytes in the chip bank, which ends the image */
    WildU32 room; /* Bytes of memory needed for all but the chip bank */
    WildU32 objects; /* How many objects the stream holds */
} WildHeader;

/* Starts every object; its attributes follow */
typedef struct WildHead {
    WildU32 type; /* A TYPE_ number, or a game's own */
    WildU32 id; /* XXH32 of the object's path */
} WildHead;

/* An entry of an object's first list, which a long 0 ends */
typedef struct WildAttribute {
    WildU32 tag; /* An ATTR_ number, or a game's own */
    WildU32 offset; /* Into the bank; even */
    WildU32 length; /* In bytes, without padding */
} WildAttribute;

/* An entry of an object's second list, which a long 0 ends */
typedef struct WildFriend {
    WildU32 tag; /* A FRIEND_ number, or a game's own */
    WildS32 distance; /* From the end of this entry to the other object's WildHead */
} WildFriend;

/* A Link object's LINK */
typedef struct WildLink {
    WildU32 number; /* Of the LINK chunk, from 0 */
    WildU32 id; /* Of that file's root */
    WildU32 hash; /* In that file's header */
} WildLink;

/* An entry of IMPORTS: a friend in another file */
typedef struct WildImport {
    WildU32 tag; /* A FRIEND_ number, or a game's own */
    WildU32 id; /* Of the other object */
} WildImport;

/* Three longs */
typedef struct WildVector {
    WildS32 x; /* Right */
    WildS32 y; /* Down */
    WildS32 z; /* Into the screen */
} WildVector;

/* A frame: a point maps to o + x*i + y*j + z*k */
typedef struct WildRef {
    WildVector o; /* The origin, in whole units */
    WildVector i; /* The X axis, 16.16 */
    WildVector j; /* The Y axis, 16.16 */
    WildVector k; /* The Z axis, 16.16 */
} WildRef;

/* In the owner's frame */
typedef struct WildSphere {
    WildVector centre; /* In whole units */
    WildS32 radius; /* In whole units */
} WildSphere;

/* An entry of POINTS */
typedef struct WildPoint {
    WildS16 x; /* Right */
    WildS16 y; /* Down */
    WildS16 z; /* Into the screen */
} WildPoint;

/* An entry of EDGES */
typedef struct WildEdge {
    WildU16 a; /* A point's number times 4 */
    WildU16 b; /* A point's number times 4 */
} WildEdge;

/* An entry of CORNERS */
typedef struct WildCorner {
    WildU16 point; /* The point's number times 4 */
    WildU16 edge; /* Offset in EDGES of the edge to the next corner */
} WildCorner;

/* An entry of FACES */
typedef struct WildFace {
    WildPoint normal; /* Out of the front; NORMAL_ONE long */
    WildS32 distance; /* A point p is in front when normal.p is more than this */
    WildU16 corners; /* Offset of the first corner in CORNERS */
    WildU8 count; /* Corners, 3 or more */
    WildU8 flags; /* FACE_ bits */
    WildU16 color; /* Offset in COLORS */
} WildFace;

/* An entry of BRANCHES: two runs that swap places when the eye is behind a plane */
typedef struct WildBranch {
    WildU16 first; /* The number of the first face or static behind the plane */
    WildU16 back; /* How many are behind it */
    WildU16 front; /* How many are in front of it */
    WildU16 plane; /* An axis, or a PLANE_ number */
    WildS32 position; /* Along the axis; more is in front */
} WildBranch;

/* An entry of STATICS */
typedef struct WildStatic {
    WildU16 child; /* The sector's number among the arena's children, from 0 */
    WildU16 part; /* Those of its faces that have this number in PARTS; all, if it has no PARTS */
} WildStatic;

/* An entry of PLANES */
typedef struct WildPlane {
    WildPoint normal; /* Out of the front; NORMAL_ONE long */
    WildVector point; /* On the plane */
} WildPlane;

/* Starts each mesh in a MESH chunk */
typedef struct WildPacked {
    WildU16 points; /* How many */
    WildU16 edges; /* How many */
    WildU16 corners; /* How many */
    WildU16 faces; /* How many */
    WildU32 shared; /* 0, or how far before its POINTS lie the EDGES and CORNERS that it shares */
} WildPacked;

/* An entry of COMMANDS, as in 1999 */
typedef struct WildCommand {
    WildU8 opcode; /* MOVE_SET or MOVE_ADD; 0 ends the list */
    WildU8 target; /* What it changes */
    WildS32 value; /* A position in whole units, or else 16.16 */
} WildCommand;

/* An entry of POSITION_KEYS */
typedef struct WildPositionKey {
    WildU16 tick; /* From the move's start */
    WildVector position; /* In the Parent's frame */
} WildPositionKey;

/* An entry of ROTATION_KEYS: a quaternion, NORMAL_ONE long, on the side of the one before */
typedef struct WildRotationKey {
    WildU16 tick; /* From the move's start */
    WildPoint axis; /* Times the sine of half the angle */
    WildS16 w; /* The cosine of half the angle */
} WildRotationKey;

/* In the owner's frame */
typedef struct WildBox {
    WildVector low;
    WildVector high;
} WildBox;

/* An entry of NEEDS: what the engine must have room for */
typedef struct WildNeeds {
    WildU32 nodes; /* Objects that become nodes, with prototypes */
    WildU32 moves;
    WildU32 scripted; /* Objects with a script */
    WildU32 statics; /* Entries of STATICS */
    WildU32 points; /* Of all sectors */
    WildU32 faces; /* Of all sectors */
    WildU16 most_points; /* In one sector */
    WildU16 most_ordered; /* Faces or branches of one sector, or statics of one arena */
} WildNeeds;

/* One load, and then the loaded image. Set the members up to mode; the loader sets the rest */
typedef struct WildFile {
    long (WILD_STACK_ARGS *read)(void *user, void *buffer, long bytes); /* Gives the file's next bytes; 0 to load from source */
    void *(WILD_STACK_ARGS *alloc)(void *user, long kind, long bytes); /* May be 0 for a bare image at source */
    void (WILD_STACK_ARGS *free)(void *user, void *block, long bytes); /* May be 0 */
    long (WILD_STACK_ARGS *open)(void *user, struct WildFile *file); /* Makes the named file ready to read; 0 for a scene with no links */
    long (WILD_STACK_ARGS *close)(void *user, struct WildFile *file); /* May be 0 */
    const char *name; /* For the open hook. Links are relative to it, so it must last */
    void *user; /* Passed to each hook */
    const WildU8 *source; /* The whole file in memory, at an even address */
    WildU32 source_size; /* Its bytes */
    const WildU8 *source_chip; /* 0, or where a bare image's chip bank lies apart from the rest */
    WildU32 mode; /* A MODE_ number */
    const WildU8 *image; /* The image without its chip bank, or the data of MODE_RAW */
    WildU32 image_size; /* Its bytes */
    const WildU8 *chip; /* The chip bank, or the data of MODE_RAW_CHIP */
    WildU32 chip_size; /* Its bytes */
    WildU32 total; /* Bytes to unpack, known after the first step */
    WildU32 done; /* Bytes unpacked so far */
    const WildU8 *stream; /* The data of OBJS */
    WildU32 stream_size; /* Its bytes */
    const WildU8 *bank; /* The data of DATA */
    WildU32 bank_size; /* Its bytes */
    const WildU8 *index; /* The data of INDX */
    WildU32 index_size; /* Its bytes */
    const struct WildFile *main; /* The scene's main file, which may be this one */
    WildU32 loader[26]; /* The loader's own */
} WildFile;

/* A handle to an object */
typedef struct WildObject {
    const WildHead *head; /* The object */
    const struct WildFile *file; /* The file that holds it */
} WildObject;

#ifdef __cplusplus
extern "C" {
#endif

/* Loads a whole file: WILD_OK, or an error. After an error nothing stays allocated. */
long WILD_STACK_ARGS wild_load(WildFile *file);
/* The same in steps: call wild_begin once, then wild_step for as long as it returns WILD_MORE. */
void WILD_STACK_ARGS wild_begin(WildFile *file);
long WILD_STACK_ARGS wild_step(WildFile *file);
/* Frees all that a load took, whether it ended or not. */
void WILD_STACK_ARGS wild_unload(WildFile *file);
/* From wilddos.s: sets the hooks for AmigaDOS, and loads the named file. Only `mode` need be set. */
long WILD_STACK_ARGS wild_dos_load(WildFile *file, const char *name);
/* From wilddos.s: sets only the hooks for memory, for a packed file at `source`. */
void WILD_STACK_ARGS wild_dos_memory(WildFile *file);
/* From wilddos.s: writes text to the shell. */
void WILD_STACK_ARGS wild_dos_print(const char *text, long bytes);

/* A streamed arena that is not loaded shows as an object of WILD_TYPE_LINK. These take that, or the arena. */
long WILD_STACK_ARGS wild_link_load(const WildObject *link);
void WILD_STACK_ARGS wild_link_unload(const WildObject *link);
/* The file to call wild_step on, or 0 if there is no memory. After an error, call wild_link_unload. */
WildFile *WILD_STACK_ARGS wild_link_begin(const WildObject *link);

/* Each returns 1 and sets *found, or returns 0 and leaves it. `found` may be `object`. */
long WILD_STACK_ARGS wild_root(const WildFile *file, WildObject *found);
long WILD_STACK_ARGS wild_child(const WildObject *object, WildObject *found);
long WILD_STACK_ARGS wild_brother(const WildObject *object, WildObject *found);
long WILD_STACK_ARGS wild_friend(const WildObject *object, WildU32 tag, WildObject *found);
long WILD_STACK_ARGS wild_find(const WildFile *file, WildU32 id, WildObject *found);
long WILD_STACK_ARGS wild_path(const WildFile *file, const char *path, WildObject *found);

/* The value, or 0. `length` may be 0. */
const void *WILD_STACK_ARGS wild_attribute(const WildObject *object, WildU32 tag, WildU32 *length);

#ifdef __cplusplus
}
#endif
#endif
