/* The constants and records of the file format and the loader. Part of wild.h.
   Made from the .def files by the build's `generate` target. Do not edit. */
#ifndef WILD_TABLES_H
#define WILD_TABLES_H

#include "wild_types.h"

#define WILD_FORMAT_VERSION 1 /* The version of the format, which a WildHeader holds. */
#define WILD_MAX_IMAGE 0x1000000UL /* The most bytes that an image may have. */
#define WILD_MAX_DEPTH 64 /* The most levels that objects may be nested. */
#define WILD_MAX_PROBES 256 /* The most slots of the index that a search by ID may have to try. */
#define WILD_KEY_WILD 0x57494C44UL /* The key of the root chunk, WILD. */
#define WILD_KEY_OBJECTS 0x4F424A53UL /* The key of OBJS, which holds the object stream. */
#define WILD_KEY_INDEX 0x494E4458UL /* The key of INDX, which holds a hash table from ID to object. */
#define WILD_KEY_TYPES 0x54595045UL /* The key of TYPE, which holds the game's type declarations. */
#define WILD_KEY_DATA 0x44415441UL /* The key of DATA, which holds the bank of values. */
#define WILD_KEY_CHIP 0x43484950UL /* The key of CHIP, which holds the bank of values for chip memory. */
#define WILD_KEY_MESHES 0x4D455348UL /* The key of MESH, which holds geometry in the compact layout. */
#define WILD_HEADER_COMPACT 1 /* A flag of the header: a MESH chunk is still to be expanded. */
#define WILD_HEADER_PART 2 /* A flag of the header: the file is a part, which only wildlink takes. */
#define WILD_KEY_LINK 0x4C494E4BUL /* The key of LINK, which holds the name of a piece's file. */
#define WILD_KEY_MAIN 0x4D41494EUL /* The key of MAIN, which in a piece holds the name of the main file. */
#define WILD_MAX_LINK_DEPTH 8 /* The most levels that pieces may be nested. */
#define WILD_MAIN_OFFSET 0x40000000UL /* A bit of an attribute's offset: the value is in the main file's bank. */
#define WILD_COMMAND_CHILD 1 /* A command of the stream: the object is the first child of the one before. */
#define WILD_COMMAND_BROTHER 2 /* A command of the stream: the object is a next brother. The high byte counts levels up. */
#define WILD_CHIP_OFFSET 0x80000000UL /* A bit of an attribute's offset: the value is in the chip bank. */
#define WILD_GAME_RANGE 0x40000000UL /* A game's own types and tags are this plus 30 bits of their word's hash. */
#define WILD_ARENA_HIDDEN 1 /* A bit of an arena's FLAGS: it starts hidden. */
#define WILD_SECTOR_ONE_SIDED 16 /* A bit of a sector's FLAGS: its faces show only from the front. */
#define WILD_SECTOR_ORDERED 32 /* A bit of a sector's FLAGS: its faces are convex and in draw order. */
#define WILD_SECTOR_CONVEX 64 /* A bit of a sector's FLAGS: no face can hide another. */
#define WILD_SECTOR_PLAIN 128 /* A bit of a sector's FLAGS: it has faces, and holds nothing but its geometry. */
#define WILD_FACE_NO_TEXTURE 1 /* A bit of a face's flags: it is drawn without its texture. */
#define WILD_FACE_NO_SHADING 2 /* A bit of a face's flags: lights do not shade it. */
#define WILD_FACE_FULL_BRIGHT 4 /* A bit of a face's flags: it is drawn in full light. */
#define WILD_FACE_TWO_SIDED 128 /* A bit of a face's flags: it shows from behind too. */
#define WILD_NORMAL_ONE 16384 /* The length of a normal, which is 1 in 2.14 fixed point. */
#define WILD_INDEX_SCALE 4 /* The numbers of points, edges, corners and colours are stored multiplied by this. */
#define WILD_PLANE_BETWEEN 3 /* A branch's plane: that of the face between its two runs. 0 to 2 are the axes. */
#define WILD_PLANE_LISTED 4 /* A branch's plane: the entry of its arena's PLANES whose number is its position. */
#define WILD_SHADE_LEVELS 16 /* The entries in each ramp of SHADES, which run from dark to full light. */
#define WILD_LAYOUT_ARGB 0 /* A texture's LAYOUT: it has TRUE_IMAGE instead of PIXELS. */
#define WILD_LAYOUT_CHUNKY 1 /* A texture's LAYOUT: each pixel is a byte. */
#define WILD_LAYOUT_PLANES 2 /* A texture's LAYOUT: one whole bitplane follows another. */
#define WILD_LAYOUT_INTERLEAVED 3 /* A texture's LAYOUT: each row has all its bitplanes together. */
#define WILD_MOVE_SET 1 /* A WildCommand's opcode: it sets its target to its value. */
#define WILD_MOVE_ADD 2 /* A WildCommand's opcode: it adds its value to its target. */
#define WILD_MOVE_TURN 3 /* A WildCommand's target: the turn. 0 to 2 are X, Y and Z, and 4 to 6 the turn's axis. */
#define WILD_MOVE_SPEED 16 /* A bit of a WildCommand's target: it changes that quantity's speed. */
#define WILD_MOVE_ACCELERATION 32 /* A bit of a WildCommand's target: it changes that quantity's acceleration. */
#define WILD_FULL_TURN 1024 /* A full turn, in a WildCommand's unit of angle. */
#define WILD_KEY_BITS 21 /* A handle has a node's number within its arena in so many low bits, and the arena's number above. */
#define WILD_MODE_SCENE 0 /* A WildFile's mode: load a scene. */
#define WILD_MODE_RAW 1 /* A WildFile's mode: unpack any XPK file into ordinary memory. */
#define WILD_MODE_RAW_CHIP 2 /* A WildFile's mode: unpack any XPK file into chip memory. */
#define WILD_MEMORY_ANY 0 /* A kind of block: any memory, which is kept until the file is unloaded. */
#define WILD_MEMORY_CHIP 1 /* A kind of block: chip memory, which is kept until the file is unloaded. */
#define WILD_MEMORY_BRIEF 2 /* A kind of block: any memory, which is freed within the step. There is one at a time. */
#define WILD_OK 0 /* no error. */
#define WILD_MORE 1 /* more steps follow. */
#define WILD_ERROR_READ (-1) /* the file is missing, cut short or unreadable. */
#define WILD_ERROR_MEMORY (-2) /* not enough memory. */
#define WILD_ERROR_FORMAT (-3) /* not a Wild file. */
#define WILD_ERROR_VERSION (-4) /* a part, or made for another version of the format. */
#define WILD_ERROR_METHOD (-5) /* packed with a method that this loader lacks. */
#define WILD_ERROR_CHECKSUM (-6) /* a checksum is wrong. */
#define WILD_ERROR_PACKING (-7) /* the packed data is damaged. */
#define WILD_ERROR_CHUNKS (-8) /* the chunks are damaged. */
#define WILD_ERROR_OBJECTS (-9) /* the objects are damaged. */
#define WILD_ERROR_ADDRESS (-10) /* the file lies at an odd address. */
#define WILD_ERROR_LINK (-11) /* a linked file is stale, or a link is damaged. */
#define WILD_FACES_REPLACED 1 /* In place of a sector's face bits: the set's stand-in is drawn instead of it. */
#define WILD_END_OF_SET 0xFFFFUL /* Ends a visible set, in place of a sector's number. */
#define WILD_DETAIL_FOCAL_LENGTH 256 /* The focal length for which the distances of levels of detail are given. */
#define WILD_FOG_STEPS 8 /* The steps from a face's own colour to the background's. */
#define WILD_TYPE_SCENE 1 /* The root of a scene. Whatever else a source puts in it goes into its World. */
#define WILD_TYPE_WORLD 2 /* Holds the arenas. If a source has none, the compiler adds it. */
#define WILD_TYPE_ARENA 3 /* A region of the world, with its own lights. */
#define WILD_TYPE_ALIEN 4 /* A thing that moves as one, and is made of sectors. */
#define WILD_TYPE_SECTOR 5 /* A rigid mesh, or an empty frame. */
#define WILD_TYPE_LIGHT 9 /* A point light or ambient light. */
#define WILD_TYPE_TEXTURE 10 /* A picture. */
#define WILD_TYPE_NEBULA 12 /* A sector's points. */
#define WILD_TYPE_WIRE 13 /* A sector's edges. The compiler adds those that faces need. */
#define WILD_TYPE_SHELL 14 /* A sector's faces. */
#define WILD_TYPE_ACTION 15 /* An animation: moves that start together. */
#define WILD_TYPE_MOVE 16 /* What one object does for a while, given by commands or by keyframes. */
#define WILD_TYPE_CAMERA 256 /* A viewpoint. Directly in the Scene, it becomes the Scene's CAMERA attribute. */
#define WILD_TYPE_DATA 257 /* The bytes of any file, such as music, a sample or a table. */
#define WILD_TYPE_TERRAIN 259 /* The ground of an arena: a square height map. */
#define WILD_TYPE_TRIGGER 260 /* A box that is told when something enters or leaves it. */
#define WILD_TYPE_SCRIPT 261 /* A module of object definitions. All the modules of a scene are compiled together. */
#define WILD_TYPE_LINK 258 /* Stands for the root of another file. It may override any field of a source, and rename and place a part. */
#define WILD_ATTR_NAME 0x845D0000UL /* The object's name, in UTF-8 and ending in NUL. */
#define WILD_ATTR_PROTOTYPE 0x845D0001UL /* The object is not placed in the world, and is there only for the game to copy. */
#define WILD_ATTR_KEEP_NAME 0x845D000AUL /* The object's path still works after --strip. */
#define WILD_ATTR_IMPORTS 0x845D000BUL /* A WildImport for each friend that is in another file. */
#define WILD_ATTR_WANTED 0x845D000CUL /* Only in a part: the friends that another part is to supply. */
#define WILD_ATTR_LINKED 0x845D000DUL /* Only in a part: marks an object that came by a link. */
#define WILD_ATTR_IMPLIED 0x845D000EUL /* Only in a part: marks an arena that the compiler added. */
#define WILD_ATTR_STREAMED 0x845D0202UL /* With --split, the arena is a piece that loads only on request. */
#define WILD_ATTR_LINK 0x845D000FUL /* A WildLink, which tells the piece that this object stands for. */
#define WILD_FRIEND_NEXT 0x845D1000UL /* The next brother of an object that has children. It is always the first friend. */
#define WILD_ATTR_CAMERA 0x845C0000UL /* Where the view starts, in the world's frame. */
#define WILD_ATTR_PALETTE 0x845C0001UL /* A long $00RRGGBB for each slot. An arena or a texture has one only if it keeps its own. */
#define WILD_ATTR_SHADES 0x845D0003UL /* A ramp of 16 bytes for each face colour: its slot in the palette at each level of light. */
#define WILD_ATTR_STRETCHED 0x845D0010UL /* The path of an object whose axes are not a rotation. The engine refuses such a scene. */
#define WILD_ATTR_FOR_A1200 0x845D00F0UL /* Present if the scene was compiled for an A1200, which the estimates then follow. */
#define WILD_ATTR_PALETTE_SIZE 0x845D0004UL /* The most colours in the computed palette. By default 16 for the A500 and 64 for the A1200. */
#define WILD_ATTR_LOCKS 0x845D0005UL /* Only in a part: a long for each locked slot, with the slot's number in its top byte. */
#define WILD_ATTR_BUDGET_BYTES 0x845D0006UL /* The most memory that the scene or arena may take, chip memory included. */
#define WILD_ATTR_BUDGET_CHIP 0x845D0007UL /* The most chip memory that the scene or arena may take. */
#define WILD_ATTR_BUDGET_FACES 0x845D0008UL /* The most faces that the scene or arena may place. */
#define WILD_ATTR_BUDGET_LOAD 0x845D0016UL /* The most milliseconds that loading from a floppy with NUKE may take, by estimate. */
#define WILD_ATTR_BUDGET_FRAME 0x845D0017UL /* The most milliseconds that a frame may take on an A500, by estimate. */
#define WILD_FRIEND_PLAYER 0x845C1101UL /* The alien that the player controls. */
#define WILD_ATTR_REF 0x845C0500UL /* The object's frame within its Parent's. */
#define WILD_ATTR_FLAGS 0x845C0501UL /* In an arena, 1 hides it. In a sector, $10 makes faces one-sided, and the compiler sets $20 (ordered), $40 (convex) and $80 (plain). */
#define WILD_FRIEND_PARENT 0x845C1500UL /* The object whose frame this one moves with. By default, the object that holds it. */
#define WILD_ATTR_FOV 0x845D0009UL /* The field of view in degrees across, for a game's own use. */
#define WILD_ATTR_STATICS 0x845D0200UL /* A WildStatic for each part of each static sector, in draw order. */
#define WILD_ATTR_PLANES 0x845D0201UL /* A WildPlane for each branch that lies across no axis. */
#define WILD_ATTR_PARTS 0x845D0400UL /* A byte for each face of a static sector that is drawn in parts. */
#define WILD_ATTR_WHOLE 0x845D0401UL /* The sector's faces are not cut where another sector reaches into it. */
#define WILD_ATTR_BRANCHES 0x845D0805UL /* A WildBranch for each place where the draw order depends on the eye. */
#define WILD_ATTR_EYE_HEIGHT 0x845D020AUL /* How high above the floors a camera walks, for baking visibility. 0 bakes none. By default, as high as the scene's camera stands. */
#define WILD_ATTR_VISIBILITY 0x845D020BUL /* A WildVisibility, and after it the faces that can be seen from each of its cells. */
#define WILD_ATTR_STAND_IN 0x845D0405UL /* The compiler made the sector from the arena's static ones, and it is drawn only where a visible set names it. */
#define WILD_ATTR_VIEW_BOUNDS 0x845C0200UL /* The arena is visible from inside this sphere. */
#define WILD_ATTR_INIT_BOUNDS 0x845C0201UL /* Entering this sphere loads the streamed arena. */
#define WILD_ATTR_KILL_BOUNDS 0x845C0202UL /* Leaving this sphere unloads the streamed arena. */
#define WILD_ATTR_PIXEL_ERROR 0x845D020CUL /* How many pixels a level of detail may be wrong by. 0 makes no levels. By default that of the holder, or else 5. */
#define WILD_ATTR_FPS 0x845D020DUL /* The frames a second that a walker must get on the target, by estimate. The compiler gives up detail to reach them. */
#define WILD_ATTR_DETAILS 0x845D0807UL /* A WildDetails, a WildDetail for each simpler level from the coarsest on, and then the branches of those levels. */
#define WILD_ATTR_DETAIL_POINTS 0x845D0808UL /* As POINTS, for all the simpler levels together. */
#define WILD_ATTR_DETAIL_EDGES 0x845D0809UL /* As EDGES, for all the simpler levels together. */
#define WILD_ATTR_DETAIL_CORNERS 0x845D080AUL /* As CORNERS, for all the simpler levels together. */
#define WILD_ATTR_DETAIL_FACES 0x845D080BUL /* As FACES, for all the simpler levels together. Their colours are those of COLORS. */
#define WILD_ATTR_BOUNDS 0x845C0400UL /* A sphere around the sector's points. The compiler computes it if it is absent, and widens it if it is too small. */
#define WILD_ATTR_POINTS 0x845D0600UL /* A WildPoint for each point. */
#define WILD_ATTR_POINT_COLORS 0x845C0B00UL /* A long $00RRGGBB for each point, unless all are 0. */
#define WILD_ATTR_POINT_FLAGS 0x845C0B01UL /* A byte for each point, unless all are 0. */
#define WILD_ATTR_EDGES 0x845D0700UL /* A WildEdge for each edge. */
#define WILD_ATTR_EDGE_FLAGS 0x845C0A00UL /* A byte for each edge, unless all are 0. */
#define WILD_ATTR_FACES 0x845D0800UL /* A WildFace for each face. */
#define WILD_ATTR_CORNERS 0x845D0801UL /* A WildCorner for each corner of each face. */
#define WILD_ATTR_COLORS 0x845D0802UL /* A long for each colour that the faces use: its ramp in SHADES, then red, green and blue. */
#define WILD_ATTR_TEXELS 0x845D0803UL /* Two words, x and y, for each corner, unless all are 0. */
#define WILD_ATTR_FACE_TEXTURES 0x845D0804UL /* A byte for each face: 0, or n for the shell's nth TEXTURE friend. */
#define WILD_ATTR_OPTIONAL_BACKS 0x845D0806UL /* Only in a part: a byte for each face, which is 1 if the face is to be two-sided only where its back can be seen. */
#define WILD_FRIEND_TEXTURE 0x845C1909UL /* The shell has one of these for each texture that its faces use. */
#define WILD_ATTR_COLOR 0x845C0C00UL /* The light's colour. */
#define WILD_ATTR_INTENSITY 0x845C0C01UL /* The light's strength, where 256 is full. A negative one makes it ambient light. */
#define WILD_ATTR_RANGE 0x845D0C00UL /* The light falls off: it has half its strength at this distance, and fades with the square beyond it. */
#define WILD_ATTR_POSITION 0x845C0B02UL /* Where the light is, in its Parent's frame. */
#define WILD_ATTR_BAKED 0x845D0C01UL /* In a lamp, 1 if FACE_LIGHT has its light. In an arena, how many of its lamps are so. */
#define WILD_ATTR_FACE_LIGHT 0x845D0406UL /* A byte for each of the first of DETAIL_FACES and then FACES: the intensity that baked lamps shed on its front. */
#define WILD_ATTR_FOG 0x845D0C02UL /* Faces fade into the background with their distance, and have vanished at this one. */
#define WILD_ATTR_FOG_SLOTS 0x845D0C03UL /* FOG_STEPS bytes for each slot of the palette: the slot that it becomes at each step into the fog. */
#define WILD_ATTR_WIDTH 0x845C0D01UL /* The width in pixels, which only a .chu24 file needs to be told. What is stored is one frame's. */
#define WILD_ATTR_HEIGHT 0x845C0D02UL /* The height in pixels, which only a .chu24 file needs to be told. What is stored is one frame's. */
#define WILD_ATTR_TRUE_IMAGE 0x845C0D03UL /* A long $AARRGGBB for each pixel, in rows from the top. */
#define WILD_ATTR_PIXELS 0x845D0D00UL /* Each pixel's slot in the palette, arranged as LAYOUT says, one frame after another. */
#define WILD_ATTR_MASK 0x845D0D01UL /* A bit for each pixel, set where it is opaque. If interleaved, each row is repeated for each plane. */
#define WILD_ATTR_LAYOUT 0x845D0D02UL /* How the pixels are arranged: a LAYOUT_ number. */
#define WILD_ATTR_FRAMES 0x845D0D03UL /* How many frames the picture has. */
#define WILD_ATTR_DEPTH 0x845D0D04UL /* How many bitplanes it has. By default, as many as the palette needs. */
#define WILD_ATTR_GLYPHS 0x845D0D05UL /* The character that each frame shows. */
#define WILD_ATTR_DITHER 0x845D0D06UL /* Whether to spread the error of each pixel that is matched to the palette. */
#define WILD_ATTR_LOOP 0x845D0E00UL /* Whether the action starts again when its last move ends. */
#define WILD_ATTR_PLAY 0x845D0E01UL /* Whether the action starts with the scene. */
#define WILD_FRIEND_TARGET 0x845D1F00UL /* The object that moves. By default, the one that holds the action. */
#define WILD_ATTR_SECTOR_ID 0x845C0F01UL /* Instead of target: which of the nodes that the game passes to wild_action_play moves, from 1. */
#define WILD_ATTR_START 0x845C0F05UL /* When the move starts, in ticks of 1/50 s after the action does. */
#define WILD_ATTR_DURATION 0x845C0F02UL /* How many ticks the move lasts. By default up to its last key, or else without end: $7FFFFFFF. */
#define WILD_ATTR_COMMANDS 0x845C0F04UL /* A WildCommand for each quantity that is set or added to. */
#define WILD_ATTR_POSITION_KEYS 0x845D0F00UL /* A WildPositionKey for each key with a position. */
#define WILD_ATTR_ROTATION_KEYS 0x845D0F01UL /* A WildRotationKey for each key with a rotation. */
#define WILD_ATTR_NEEDS 0x845D0011UL /* A WildNeeds for the whole scene. If it has streamed arenas, one without them and one for the largest follow. */
#define WILD_ATTR_PIECE_SIZE 0x845D0100UL /* The side of the squares that the world is laid out in, up to 8192. */
#define WILD_ATTR_HEX_CELLS 0x845D0101UL /* The hex cells along each side of a square: 2, 4, 8, 16, 32 or 64. */
#define WILD_ATTR_INTERIOR 0x845D0203UL /* The arena's number among the interiors of its square, or 0 for the exterior. */
#define WILD_ATTR_ADDRESS 0x845D0204UL /* The X and Z of the arena's square in 12 bits each, and then its interior in 8. */
#define WILD_ATTR_BOX 0x845D0205UL /* A WildBox around the arena's static sectors and its terrain. */
#define WILD_ATTR_BLOCKED 0x845D0206UL /* A bit for each hex cell, row by row from the top bit, set where geometry blocks it. */
#define WILD_ATTR_SKY 0x845D0207UL /* The arena is drawn behind all else, as seen from its origin. */
#define WILD_ATTR_OWN_PALETTE 0x845D0208UL /* The arena is a level with a computed palette of its own, which keeps the scene's locked slots. */
#define WILD_ATTR_PROMPT 0x845D0209UL /* The arena holds an object whose script is prompt. The compiler sets it, and only a source from wilddump gives it. */
#define WILD_ATTR_SOLID 0x845D0402UL /* If false, things pass through the sector. */
#define WILD_ATTR_COLLISION_ONLY 0x845D0403UL /* The sector is solid, but is never drawn. */
#define WILD_ATTR_BOX_TREE 0x845D0407UL /* A WildBoxTree and its WildBoxNodes, over an arena's STATICS or a shell's FACES. */
#define WILD_ATTR_SIZE 0x845D0404UL /* How far the box reaches from its origin along each axis. */
#define WILD_ATTR_HEIGHTS 0x845D0500UL /* A word for each corner of each cell, which is its Y, in rows along X. */
#define WILD_ATTR_REACHES 0x845D0501UL /* A word for each entry of HEIGHTS: that corner is drawn when the eye is nearer than this along X and Z. */
#define WILD_ATTR_BANDS 0x845D0502UL /* A word for each colour but the first: the Y from which it is used, upwards. */
#define WILD_ATTR_CELLS 0x845D0503UL /* The cells along each side: 2, 4, 8, 16, 32 or 64. */
#define WILD_ATTR_DETAIL 0x845D0504UL /* A bump is drawn when the eye is within so many times its height. */
#define WILD_ATTR_SCRIPT 0x845D0012UL /* The name of the object's definition in the scripts. Only a part stores it. */
#define WILD_ATTR_WITH 0x845D0013UL /* The object's own first values of properties, such as 'health = 5, home = Town.Well'. Only a part stores it. */
#define WILD_ATTR_DEFINITION 0x845D0014UL /* Where the object's definition is in CODE, in words. The compiler sets it, and only a source from wilddump gives it. */
#define WILD_ATTR_CODE 0x845D0102UL /* The bytecode of all scripts. The compiler makes it, and only a source from wilddump gives it. */
#define WILD_ATTR_MODULE 0x845D0015UL /* Only in a part: the name of the script's file, a NUL, and the script's text. */
#define WILD_ATTR_BYTES 0x845D0002UL /* The file's bytes. */

/* The header that starts every chunk. */
typedef struct WildChunk {
    WildU32 key; /* Four letters that tell what the chunk holds: a KEY_ number. */
    WildU32 size; /* The bytes after this header, children included. */
    WildU32 data; /* The bytes of the chunk's own data, a multiple of 4. */
    WildU32 childs; /* How many child chunks follow the data. */
} WildChunk;

/* The root chunk's data, which tells a loader all that it must allocate. */
typedef struct WildHeader {
    WildU16 version; /* The FORMAT_VERSION that the file was made for. */
    WildU16 flags; /* HEADER_ bits. A loaded image has none. */
    WildU32 hash; /* The XXH32 of all the bytes after this member. */
    WildU32 chip; /* The bytes in the chip bank, which ends the image. */
    WildU32 room; /* The bytes of memory needed for all but the chip bank. */
    WildU32 objects; /* How many objects the stream holds. */
} WildHeader;

/* The start of every object in the stream. Its attributes follow. */
typedef struct WildHead {
    WildU32 type; /* A TYPE_ number, or a game's own. */
    WildU32 id; /* The XXH32 of the object's path. */
} WildHead;

/* An entry of an object's list of attributes, which a long 0 ends. */
typedef struct WildAttribute {
    WildU32 tag; /* An ATTR_ number, or a game's own. */
    WildU32 offset; /* The value's even offset in its bank, perhaps with MAIN_OFFSET and CHIP_OFFSET. */
    WildU32 length; /* The value's bytes, without padding. */
} WildAttribute;

/* An entry of an object's list of friends, which follows its attributes and which a long 0 ends. */
typedef struct WildFriend {
    WildU32 tag; /* A FRIEND_ number, or a game's own. */
    WildS32 distance; /* The bytes from the end of this entry to the other object's WildHead. */
} WildFriend;

/* The value of a Link object's LINK, which tells the piece that it stands for. */
typedef struct WildLink {
    WildU32 number; /* Which LINK chunk names the piece's file, from 0. */
    WildU32 id; /* The ID that the piece's root must have. */
    WildU32 hash; /* The hash that the piece's header must have. */
} WildLink;

/* An entry of IMPORTS: a friend that is in another file. */
typedef struct WildImport {
    WildU32 tag; /* A FRIEND_ number, or a game's own. */
    WildU32 id; /* The other object's ID. */
} WildImport;

/* A position or a direction, in three longs. */
typedef struct WildVector {
    WildS32 x; /* Runs to the right. */
    WildS32 y; /* Runs downwards. */
    WildS32 z; /* Runs into the screen. */
} WildVector;

/* A frame of reference, in which the point (x, y, z) lies at o + x*i + y*j + z*k. */
typedef struct WildRef {
    WildVector o; /* The origin, in whole units. */
    WildVector i; /* The X axis, in 16.16 fixed point. */
    WildVector j; /* The Y axis, in 16.16 fixed point. */
    WildVector k; /* The Z axis, in 16.16 fixed point. */
} WildRef;

/* A sphere in the frame of the object that has it. */
typedef struct WildSphere {
    WildVector centre; /* The centre, in whole units. */
    WildS32 radius; /* The radius, in whole units. */
} WildSphere;

/* A position or a direction in three words, such as an entry of POINTS. */
typedef struct WildPoint {
    WildS16 x; /* Runs to the right. */
    WildS16 y; /* Runs downwards. */
    WildS16 z; /* Runs into the screen. */
} WildPoint;

/* An entry of EDGES: a line between two points. */
typedef struct WildEdge {
    WildU16 a; /* One point's number, times INDEX_SCALE. */
    WildU16 b; /* The other point's number, times INDEX_SCALE. */
} WildEdge;

/* An entry of CORNERS: one corner of one face. */
typedef struct WildCorner {
    WildU16 point; /* The number of the corner's point, times INDEX_SCALE. */
    WildU16 edge; /* The offset in EDGES of the edge that leads to the face's next corner. */
} WildCorner;

/* An entry of FACES: a polygon with its plane. */
typedef struct WildFace {
    WildPoint normal; /* Points out of the front, and is NORMAL_ONE long. */
    WildS32 distance; /* A point is in front when its dot product with the normal is more than this. */
    WildU16 corners; /* The offset in CORNERS of the first corner. */
    WildU8 count; /* How many corners the face has: 3 or more. */
    WildU8 flags; /* FACE_ bits. */
    WildU16 color; /* The offset in COLORS of the face's colour. */
} WildFace;

/* An entry of BRANCHES, a node of a BSP tree: two runs that swap places when the eye is behind a plane. */
typedef struct WildBranch {
    WildU16 first; /* The number of the first face or static that is behind the plane. */
    WildU16 back; /* How many are behind the plane. */
    WildU16 front; /* How many are in front of the plane. */
    WildU16 plane; /* 0 to 2 for a plane across that axis, or a PLANE_ number. */
    WildS32 position; /* Where the plane crosses its axis. What is further along is in front. */
} WildBranch;

/* An entry of STATICS: a sector, or some of its faces, in its arena's draw order. */
typedef struct WildStatic {
    WildU16 child; /* The sector's number among the arena's children, from 0. */
    WildU16 part; /* Selects the faces that have this number in the sector's PARTS, or all if it has no PARTS. */
} WildStatic;

/* An entry of PLANES: the plane of a branch that lies across no axis. */
typedef struct WildPlane {
    WildPoint normal; /* Points out of the front, and is NORMAL_ONE long. */
    WildVector point; /* Any point on the plane. */
} WildPlane;

/* The start of VISIBILITY: a grid of boxes in the arena's frame. */
typedef struct WildVisibility {
    WildVector low; /* The corner of the grid that has the least coordinates. */
    WildU16 box_side; /* The size of a box along X and Z. */
    WildU16 box_height; /* Its size along Y. */
    WildU16 columns; /* How many boxes there are along X. */
    WildU16 layers; /* How many there are along Y. */
    WildU16 rows; /* How many there are along Z. */
    WildU16 clearance; /* The sets hold while no corner of the near plane is further than this from the eye. */
    WildU16 sectors; /* How many sectors the sets are for. */
} WildVisibility;

/* An entry of a cell's visible set. */
typedef struct WildVisible {
    WildU16 child; /* The sector's number among the arena's children, or END_OF_SET. */
    WildU16 faces; /* The word of VISIBILITY at which a bit for each of its faces starts, or 0 if all can be seen. */
} WildVisible;

/* The start of DETAILS. */
typedef struct WildDetails {
    WildPoint low; /* The corner of the box around the full mesh that has the least coordinates. */
    WildPoint high; /* The opposite corner. */
    WildU16 count; /* How many simpler levels there are. */
} WildDetails;

/* A level of detail. */
typedef struct WildDetail {
    WildU16 distance; /* It serves from this far from the box on, at a focal length of DETAIL_FOCAL_LENGTH. */
    WildU16 first_face; /* Where its run of DETAIL_FACES starts. */
    WildU16 faces; /* How many faces it has. */
    WildU16 points; /* Where its run of DETAIL_POINTS ends. That starts where the last level's ends. */
    WildU16 first_branch; /* Where its run of the branches starts. */
    WildU16 branches; /* How many branches it has. */
} WildDetail;

/* The start of BOX_TREE. */
typedef struct WildBoxTree {
    WildVector low; /* The point from which the boxes are measured. */
    WildU16 shift; /* They are measured in steps of 2 to the power of this. */
    WildU16 nodes; /* How many nodes follow. */
} WildBoxTree;

/* A node of BOX_TREE. Each comes before those that it holds. */
typedef struct WildBoxNode {
    WildU8 low_x; /* The first step along X that its box reaches into. */
    WildU8 high_x; /* The last one. */
    WildU8 low_z; /* The first step along Z. */
    WildU8 high_z; /* The last one. */
    WildU8 low_y; /* The first step along Y. */
    WildU8 high_y; /* The last one. */
    WildS16 item; /* A leaf's number in the array that the tree is over, or minus the number of nodes below it. */
} WildBoxNode;

/* The start of each mesh in a MESH chunk. */
typedef struct WildPacked {
    WildU16 points; /* How many points the mesh has. */
    WildU16 edges; /* How many edges it has. */
    WildU16 corners; /* How many corners it has. */
    WildU16 faces; /* How many faces it has. */
    WildU32 shared; /* 0, or how many bytes before its POINTS lie the EDGES and CORNERS that it shares. */
} WildPacked;

/* An entry of COMMANDS: a change that a move makes as it starts. The layout is the 1999 engine's. */
typedef struct WildCommand {
    WildU8 opcode; /* MOVE_SET or MOVE_ADD. 0 ends the list. */
    WildU8 target; /* The quantity that it changes: see MOVE_TURN, MOVE_SPEED and MOVE_ACCELERATION. */
    WildS32 value; /* A position is in whole units, and all else in 16.16 fixed point. */
} WildCommand;

/* An entry of POSITION_KEYS: a keyframe's position. */
typedef struct WildPositionKey {
    WildU16 tick; /* The ticks since the move's start. */
    WildVector position; /* Where the object is, in its Parent's frame. */
} WildPositionKey;

/* An entry of ROTATION_KEYS: a quaternion that is NORMAL_ONE long, and in the hemisphere of the one before. */
typedef struct WildRotationKey {
    WildU16 tick; /* The ticks since the move's start. */
    WildPoint axis; /* The axis, times the sine of half the angle. */
    WildS16 w; /* The cosine of half the angle. */
} WildRotationKey;

/* An axis-aligned box in the frame of the object that has it. */
typedef struct WildBox {
    WildVector low; /* The corner with the least X, Y and Z. */
    WildVector high; /* The corner with the greatest X, Y and Z. */
} WildBox;

/* An entry of NEEDS: the counts from which the engine works out its memory. */
typedef struct WildNeeds {
    WildU32 nodes; /* The objects that become nodes, prototypes included. */
    WildU32 moves; /* The Move objects. */
    WildU32 scripted; /* The objects that have a script. */
    WildU32 statics; /* The entries of all STATICS. */
    WildU32 points; /* The points of all sectors. */
    WildU32 faces; /* The faces of all sectors. */
    WildU16 most_points; /* The most points in one sector. */
    WildU16 most_ordered; /* The most faces or branches in one sector, or statics in one arena. */
} WildNeeds;

/* The state of one load, and then the loaded image. Set the members up to mode, and the loader sets the rest. */
typedef struct WildFile {
    WildReadHook read; /* Gives the file's next bytes. With 0, the file is at source. */
    WildAllocHook alloc; /* Gives memory. It may be 0 for a bare image at source. */
    WildFreeHook free; /* Takes memory back. It may be 0. */
    WildFileHook open; /* Makes the named file ready to read. It may be 0 for a scene with no pieces. */
    WildFileHook close; /* Is called when an opened file has been read, or has failed. It may be 0. */
    const char *name; /* The name for the open hook. Pieces are found relative to it, so it must last. */
    void *user; /* Is passed to each hook. */
    const WildU8 *source; /* The whole file in memory, at an even address, if there is no read hook. */
    WildU32 source_size; /* The bytes at source. */
    const WildU8 *source_chip; /* 0, or where a bare image's chip bank lies if it is apart from the rest. */
    WildU32 mode; /* A MODE_ number, which tells what to load. */
    const WildU8 *image; /* The image without its chip bank, or the data of MODE_RAW. */
    WildU32 image_size; /* The bytes at image. */
    const WildU8 *chip; /* The chip bank, or the data of MODE_RAW_CHIP. */
    WildU32 chip_size; /* The bytes at chip. */
    WildU32 total; /* The bytes to unpack, which are known after the first step. */
    WildU32 done; /* The bytes that have been unpacked so far. */
    const WildU8 *stream; /* The object stream: the data of OBJS. */
    WildU32 stream_size; /* The bytes at stream. */
    const WildU8 *bank; /* The bank of values: the data of DATA. */
    WildU32 bank_size; /* The bytes at bank. */
    const WildU8 *index; /* The hash table from ID to object: the data of INDX. */
    WildU32 index_size; /* The bytes at index. */
    const struct WildFile *main; /* The scene's main file, which may be this one. */
    WildU32 loader[26]; /* The loader's private state. */
} WildFile;

/* A reference to an object of a loaded file. */
typedef struct WildObject {
    const WildHead *head; /* Where the object starts. */
    const struct WildFile *file; /* The file that holds the object. */
} WildObject;

#endif
