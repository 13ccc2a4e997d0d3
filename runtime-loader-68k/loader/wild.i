; The constants and records of the file format and the loader. See docs/loader.md.
; Made from the .def files by the build's `generate` target. Do not edit.

WILD_FORMAT_VERSION	equ	1	; The version of the format, which a WildHeader holds.
WILD_MAX_IMAGE	equ	$1000000	; The most bytes that an image may have.
WILD_MAX_DEPTH	equ	64	; The most levels that objects may be nested.
WILD_MAX_PROBES	equ	$100	; The most slots of the index that a search by ID may have to try.
WILD_KEY_WILD	equ	$57494C44	; The key of the root chunk, WILD.
WILD_KEY_OBJECTS	equ	$4F424A53	; The key of OBJS, which holds the object stream.
WILD_KEY_INDEX	equ	$494E4458	; The key of INDX, which holds a hash table from ID to object.
WILD_KEY_TYPES	equ	$54595045	; The key of TYPE, which holds the game's type declarations.
WILD_KEY_DATA	equ	$44415441	; The key of DATA, which holds the bank of values.
WILD_KEY_CHIP	equ	$43484950	; The key of CHIP, which holds the bank of values for chip memory.
WILD_KEY_MESHES	equ	$4D455348	; The key of MESH, which holds geometry in the compact layout.
WILD_HEADER_COMPACT	equ	1	; A flag of the header: a MESH chunk is still to be expanded.
WILD_HEADER_PART	equ	2	; A flag of the header: the file is a part, which only wildlink takes.
WILD_KEY_LINK	equ	$4C494E4B	; The key of LINK, which holds the name of a piece's file.
WILD_KEY_MAIN	equ	$4D41494E	; The key of MAIN, which in a piece holds the name of the main file.
WILD_MAX_LINK_DEPTH	equ	8	; The most levels that pieces may be nested.
WILD_MAIN_OFFSET	equ	$40000000	; A bit of an attribute's offset: the value is in the main file's bank.
WILD_COMMAND_CHILD	equ	1	; A command of the stream: the object is the first child of the one before.
WILD_COMMAND_BROTHER	equ	2	; A command of the stream: the object is a next brother. The high byte counts levels up.
WILD_CHIP_OFFSET	equ	$80000000	; A bit of an attribute's offset: the value is in the chip bank.
WILD_GAME_RANGE	equ	$40000000	; A game's own types and tags are this plus 30 bits of their word's hash.
WILD_ARENA_HIDDEN	equ	1	; A bit of an arena's FLAGS: it starts hidden.
WILD_SECTOR_ONE_SIDED	equ	16	; A bit of a sector's FLAGS: its faces show only from the front.
WILD_SECTOR_ORDERED	equ	32	; A bit of a sector's FLAGS: its faces are convex and in draw order.
WILD_SECTOR_CONVEX	equ	64	; A bit of a sector's FLAGS: no face can hide another.
WILD_SECTOR_PLAIN	equ	128	; A bit of a sector's FLAGS: it has faces, and holds nothing but its geometry.
WILD_FACE_NO_TEXTURE	equ	1	; A bit of a face's flags: it is drawn without its texture.
WILD_FACE_NO_SHADING	equ	2	; A bit of a face's flags: lights do not shade it.
WILD_FACE_FULL_BRIGHT	equ	4	; A bit of a face's flags: it is drawn in full light.
WILD_FACE_TWO_SIDED	equ	128	; A bit of a face's flags: it shows from behind too.
WILD_NORMAL_ONE	equ	$4000	; The length of a normal, which is 1 in 2.14 fixed point.
WILD_INDEX_SCALE	equ	4	; The numbers of points, edges, corners and colours are stored multiplied by this.
WILD_PLANE_BETWEEN	equ	3	; A branch's plane: that of the face between its two runs. 0 to 2 are the axes.
WILD_PLANE_LISTED	equ	4	; A branch's plane: the entry of its arena's PLANES whose number is its position.
WILD_SHADE_LEVELS	equ	16	; The entries in each ramp of SHADES, which run from dark to full light.
WILD_LAYOUT_ARGB	equ	0	; A texture's LAYOUT: it has TRUE_IMAGE instead of PIXELS.
WILD_LAYOUT_CHUNKY	equ	1	; A texture's LAYOUT: each pixel is a byte.
WILD_LAYOUT_PLANES	equ	2	; A texture's LAYOUT: one whole bitplane follows another.
WILD_LAYOUT_INTERLEAVED	equ	3	; A texture's LAYOUT: each row has all its bitplanes together.
WILD_MOVE_SET	equ	1	; A WildCommand's opcode: it sets its target to its value.
WILD_MOVE_ADD	equ	2	; A WildCommand's opcode: it adds its value to its target.
WILD_MOVE_TURN	equ	3	; A WildCommand's target: the turn. 0 to 2 are X, Y and Z, and 4 to 6 the turn's axis.
WILD_MOVE_SPEED	equ	16	; A bit of a WildCommand's target: it changes that quantity's speed.
WILD_MOVE_ACCELERATION	equ	32	; A bit of a WildCommand's target: it changes that quantity's acceleration.
WILD_FULL_TURN	equ	$400	; A full turn, in a WildCommand's unit of angle.
WILD_KEY_BITS	equ	21	; A handle has a node's number within its arena in so many low bits, and the arena's number above.
WILD_MODE_SCENE	equ	0	; A WildFile's mode: load a scene.
WILD_MODE_RAW	equ	1	; A WildFile's mode: unpack any XPK file into ordinary memory.
WILD_MODE_RAW_CHIP	equ	2	; A WildFile's mode: unpack any XPK file into chip memory.
WILD_MEMORY_ANY	equ	0	; A kind of block: any memory, which is kept until the file is unloaded.
WILD_MEMORY_CHIP	equ	1	; A kind of block: chip memory, which is kept until the file is unloaded.
WILD_MEMORY_BRIEF	equ	2	; A kind of block: any memory, which is freed within the step. There is one at a time.
WILD_OK	equ	0	; no error.
WILD_MORE	equ	1	; more steps follow.
WILD_ERROR_READ	equ	-1	; the file is missing, cut short or unreadable.
WILD_ERROR_MEMORY	equ	-2	; not enough memory.
WILD_ERROR_FORMAT	equ	-3	; not a Wild file.
WILD_ERROR_VERSION	equ	-4	; a part, or made for another version of the format.
WILD_ERROR_METHOD	equ	-5	; packed with a method that this loader lacks.
WILD_ERROR_CHECKSUM	equ	-6	; a checksum is wrong.
WILD_ERROR_PACKING	equ	-7	; the packed data is damaged.
WILD_ERROR_CHUNKS	equ	-8	; the chunks are damaged.
WILD_ERROR_OBJECTS	equ	-9	; the objects are damaged.
WILD_ERROR_ADDRESS	equ	-10	; the file lies at an odd address.
WILD_ERROR_LINK	equ	-11	; a linked file is stale, or a link is damaged.
WILD_FACES_REPLACED	equ	1	; In place of a sector's face bits: the set's stand-in is drawn instead of it.
WILD_END_OF_SET	equ	$FFFF	; Ends a visible set, in place of a sector's number.
WILD_DETAIL_FOCAL_LENGTH	equ	$100	; The focal length for which the distances of levels of detail are given.
WILD_FOG_STEPS	equ	8	; The steps from a face's own colour to the background's.
WILD_TYPE_SCENE	equ	1	; The root of a scene. Whatever else a source puts in it goes into its World.
WILD_TYPE_WORLD	equ	2	; Holds the arenas. If a source has none, the compiler adds it.
WILD_TYPE_ARENA	equ	3	; A region of the world, with its own lights.
WILD_TYPE_ALIEN	equ	4	; A thing that moves as one, and is made of sectors.
WILD_TYPE_SECTOR	equ	5	; A rigid mesh, or an empty frame.
WILD_TYPE_LIGHT	equ	9	; A point light or ambient light.
WILD_TYPE_TEXTURE	equ	10	; A picture.
WILD_TYPE_NEBULA	equ	12	; A sector's points.
WILD_TYPE_WIRE	equ	13	; A sector's edges. The compiler adds those that faces need.
WILD_TYPE_SHELL	equ	14	; A sector's faces.
WILD_TYPE_ACTION	equ	15	; An animation: moves that start together.
WILD_TYPE_MOVE	equ	16	; What one object does for a while, given by commands or by keyframes.
WILD_TYPE_CAMERA	equ	$100	; A viewpoint. Directly in the Scene, it becomes the Scene's CAMERA attribute.
WILD_TYPE_DATA	equ	$101	; The bytes of any file, such as music, a sample or a table.
WILD_TYPE_TERRAIN	equ	$103	; The ground of an arena: a square height map.
WILD_TYPE_TRIGGER	equ	$104	; A box that is told when something enters or leaves it.
WILD_TYPE_SCRIPT	equ	$105	; A module of object definitions. All the modules of a scene are compiled together.
WILD_TYPE_LINK	equ	$102	; Stands for the root of another file. It may override any field of a source, and rename and place a part.
WILD_ATTR_NAME	equ	$845D0000	; The object's name, in UTF-8 and ending in NUL.
WILD_ATTR_PROTOTYPE	equ	$845D0001	; The object is not placed in the world, and is there only for the game to copy.
WILD_ATTR_KEEP_NAME	equ	$845D000A	; The object's path still works after --strip.
WILD_ATTR_IMPORTS	equ	$845D000B	; A WildImport for each friend that is in another file.
WILD_ATTR_WANTED	equ	$845D000C	; Only in a part: the friends that another part is to supply.
WILD_ATTR_LINKED	equ	$845D000D	; Only in a part: marks an object that came by a link.
WILD_ATTR_IMPLIED	equ	$845D000E	; Only in a part: marks an arena that the compiler added.
WILD_ATTR_STREAMED	equ	$845D0202	; With --split, the arena is a piece that loads only on request.
WILD_ATTR_LINK	equ	$845D000F	; A WildLink, which tells the piece that this object stands for.
WILD_FRIEND_NEXT	equ	$845D1000	; The next brother of an object that has children. It is always the first friend.
WILD_ATTR_CAMERA	equ	$845C0000	; Where the view starts, in the world's frame.
WILD_ATTR_PALETTE	equ	$845C0001	; A long $00RRGGBB for each slot. An arena or a texture has one only if it keeps its own.
WILD_ATTR_SHADES	equ	$845D0003	; A ramp of 16 bytes for each face colour: its slot in the palette at each level of light.
WILD_ATTR_STRETCHED	equ	$845D0010	; The path of an object whose axes are not a rotation. The engine refuses such a scene.
WILD_ATTR_FOR_A1200	equ	$845D00F0	; Present if the scene was compiled for an A1200, which the estimates then follow.
WILD_ATTR_PALETTE_SIZE	equ	$845D0004	; The most colours in the computed palette. By default 16 for the A500 and 64 for the A1200.
WILD_ATTR_LOCKS	equ	$845D0005	; Only in a part: a long for each locked slot, with the slot's number in its top byte.
WILD_ATTR_BUDGET_BYTES	equ	$845D0006	; The most memory that the scene or arena may take, chip memory included.
WILD_ATTR_BUDGET_CHIP	equ	$845D0007	; The most chip memory that the scene or arena may take.
WILD_ATTR_BUDGET_FACES	equ	$845D0008	; The most faces that the scene or arena may place.
WILD_ATTR_BUDGET_LOAD	equ	$845D0016	; The most milliseconds that loading from a floppy with NUKE may take, by estimate.
WILD_ATTR_BUDGET_FRAME	equ	$845D0017	; The most milliseconds that a frame may take on an A500, by estimate.
WILD_FRIEND_PLAYER	equ	$845C1101	; The alien that the player controls.
WILD_ATTR_REF	equ	$845C0500	; The object's frame within its Parent's.
WILD_ATTR_FLAGS	equ	$845C0501	; In an arena, 1 hides it. In a sector, $10 makes faces one-sided, and the compiler sets $20 (ordered), $40 (convex) and $80 (plain).
WILD_FRIEND_PARENT	equ	$845C1500	; The object whose frame this one moves with. By default, the object that holds it.
WILD_ATTR_FOV	equ	$845D0009	; The field of view in degrees across, for a game's own use.
WILD_ATTR_STATICS	equ	$845D0200	; A WildStatic for each part of each static sector, in draw order.
WILD_ATTR_PLANES	equ	$845D0201	; A WildPlane for each branch that lies across no axis.
WILD_ATTR_PARTS	equ	$845D0400	; A byte for each face of a static sector that is drawn in parts.
WILD_ATTR_WHOLE	equ	$845D0401	; The sector's faces are not cut where another sector reaches into it.
WILD_ATTR_BRANCHES	equ	$845D0805	; A WildBranch for each place where the draw order depends on the eye.
WILD_ATTR_EYE_HEIGHT	equ	$845D020A	; How high above the floors a camera walks, for baking visibility. 0 bakes none. By default, as high as the scene's camera stands.
WILD_ATTR_VISIBILITY	equ	$845D020B	; A WildVisibility, and after it the faces that can be seen from each of its cells.
WILD_ATTR_STAND_IN	equ	$845D0405	; The compiler made the sector from the arena's static ones, and it is drawn only where a visible set names it.
WILD_ATTR_VIEW_BOUNDS	equ	$845C0200	; The arena is visible from inside this sphere.
WILD_ATTR_INIT_BOUNDS	equ	$845C0201	; Entering this sphere loads the streamed arena.
WILD_ATTR_KILL_BOUNDS	equ	$845C0202	; Leaving this sphere unloads the streamed arena.
WILD_ATTR_PIXEL_ERROR	equ	$845D020C	; How many pixels a level of detail may be wrong by. 0 makes no levels. By default that of the holder, or else 5.
WILD_ATTR_FPS	equ	$845D020D	; The frames a second that a walker must get on the target, by estimate. The compiler gives up detail to reach them.
WILD_ATTR_DETAILS	equ	$845D0807	; A WildDetails, a WildDetail for each simpler level from the coarsest on, and then the branches of those levels.
WILD_ATTR_DETAIL_POINTS	equ	$845D0808	; As POINTS, for all the simpler levels together.
WILD_ATTR_DETAIL_EDGES	equ	$845D0809	; As EDGES, for all the simpler levels together.
WILD_ATTR_DETAIL_CORNERS	equ	$845D080A	; As CORNERS, for all the simpler levels together.
WILD_ATTR_DETAIL_FACES	equ	$845D080B	; As FACES, for all the simpler levels together. Their colours are those of COLORS.
WILD_ATTR_BOUNDS	equ	$845C0400	; A sphere around the sector's points. The compiler computes it if it is absent, and widens it if it is too small.
WILD_ATTR_POINTS	equ	$845D0600	; A WildPoint for each point.
WILD_ATTR_POINT_COLORS	equ	$845C0B00	; A long $00RRGGBB for each point, unless all are 0.
WILD_ATTR_POINT_FLAGS	equ	$845C0B01	; A byte for each point, unless all are 0.
WILD_ATTR_EDGES	equ	$845D0700	; A WildEdge for each edge.
WILD_ATTR_EDGE_FLAGS	equ	$845C0A00	; A byte for each edge, unless all are 0.
WILD_ATTR_FACES	equ	$845D0800	; A WildFace for each face.
WILD_ATTR_CORNERS	equ	$845D0801	; A WildCorner for each corner of each face.
WILD_ATTR_COLORS	equ	$845D0802	; A long for each colour that the faces use: its ramp in SHADES, then red, green and blue.
WILD_ATTR_TEXELS	equ	$845D0803	; Two words, x and y, for each corner, unless all are 0.
WILD_ATTR_FACE_TEXTURES	equ	$845D0804	; A byte for each face: 0, or n for the shell's nth TEXTURE friend.
WILD_ATTR_OPTIONAL_BACKS	equ	$845D0806	; Only in a part: a byte for each face, which is 1 if the face is to be two-sided only where its back can be seen.
WILD_FRIEND_TEXTURE	equ	$845C1909	; The shell has one of these for each texture that its faces use.
WILD_ATTR_COLOR	equ	$845C0C00	; The light's colour.
WILD_ATTR_INTENSITY	equ	$845C0C01	; The light's strength, where 256 is full. A negative one makes it ambient light.
WILD_ATTR_RANGE	equ	$845D0C00	; The light falls off: it has half its strength at this distance, and fades with the square beyond it.
WILD_ATTR_POSITION	equ	$845C0B02	; Where the light is, in its Parent's frame.
WILD_ATTR_BAKED	equ	$845D0C01	; In a lamp, 1 if FACE_LIGHT has its light. In an arena, how many of its lamps are so.
WILD_ATTR_FACE_LIGHT	equ	$845D0406	; A byte for each of the first of DETAIL_FACES and then FACES: the intensity that baked lamps shed on its front.
WILD_ATTR_FOG	equ	$845D0C02	; Faces fade into the background with their distance, and have vanished at this one.
WILD_ATTR_FOG_SLOTS	equ	$845D0C03	; FOG_STEPS bytes for each slot of the palette: the slot that it becomes at each step into the fog.
WILD_ATTR_WIDTH	equ	$845C0D01	; The width in pixels, which only a .chu24 file needs to be told. What is stored is one frame's.
WILD_ATTR_HEIGHT	equ	$845C0D02	; The height in pixels, which only a .chu24 file needs to be told. What is stored is one frame's.
WILD_ATTR_TRUE_IMAGE	equ	$845C0D03	; A long $AARRGGBB for each pixel, in rows from the top.
WILD_ATTR_PIXELS	equ	$845D0D00	; Each pixel's slot in the palette, arranged as LAYOUT says, one frame after another.
WILD_ATTR_MASK	equ	$845D0D01	; A bit for each pixel, set where it is opaque. If interleaved, each row is repeated for each plane.
WILD_ATTR_LAYOUT	equ	$845D0D02	; How the pixels are arranged: a LAYOUT_ number.
WILD_ATTR_FRAMES	equ	$845D0D03	; How many frames the picture has.
WILD_ATTR_DEPTH	equ	$845D0D04	; How many bitplanes it has. By default, as many as the palette needs.
WILD_ATTR_GLYPHS	equ	$845D0D05	; The character that each frame shows.
WILD_ATTR_DITHER	equ	$845D0D06	; Whether to spread the error of each pixel that is matched to the palette.
WILD_ATTR_LOOP	equ	$845D0E00	; Whether the action starts again when its last move ends.
WILD_ATTR_PLAY	equ	$845D0E01	; Whether the action starts with the scene.
WILD_FRIEND_TARGET	equ	$845D1F00	; The object that moves. By default, the one that holds the action.
WILD_ATTR_SECTOR_ID	equ	$845C0F01	; Instead of target: which of the nodes that the game passes to wild_action_play moves, from 1.
WILD_ATTR_START	equ	$845C0F05	; When the move starts, in ticks of 1/50 s after the action does.
WILD_ATTR_DURATION	equ	$845C0F02	; How many ticks the move lasts. By default up to its last key, or else without end: $7FFFFFFF.
WILD_ATTR_COMMANDS	equ	$845C0F04	; A WildCommand for each quantity that is set or added to.
WILD_ATTR_POSITION_KEYS	equ	$845D0F00	; A WildPositionKey for each key with a position.
WILD_ATTR_ROTATION_KEYS	equ	$845D0F01	; A WildRotationKey for each key with a rotation.
WILD_ATTR_NEEDS	equ	$845D0011	; A WildNeeds for the whole scene. If it has streamed arenas, one without them and one for the largest follow.
WILD_ATTR_PIECE_SIZE	equ	$845D0100	; The side of the squares that the world is laid out in, up to 8192.
WILD_ATTR_HEX_CELLS	equ	$845D0101	; The hex cells along each side of a square: 2, 4, 8, 16, 32 or 64.
WILD_ATTR_INTERIOR	equ	$845D0203	; The arena's number among the interiors of its square, or 0 for the exterior.
WILD_ATTR_ADDRESS	equ	$845D0204	; The X and Z of the arena's square in 12 bits each, and then its interior in 8.
WILD_ATTR_BOX	equ	$845D0205	; A WildBox around the arena's static sectors and its terrain.
WILD_ATTR_BLOCKED	equ	$845D0206	; A bit for each hex cell, row by row from the top bit, set where geometry blocks it.
WILD_ATTR_SKY	equ	$845D0207	; The arena is drawn behind all else, as seen from its origin.
WILD_ATTR_OWN_PALETTE	equ	$845D0208	; The arena is a level with a computed palette of its own, which keeps the scene's locked slots.
WILD_ATTR_PROMPT	equ	$845D0209	; The arena holds an object whose script is prompt. The compiler sets it, and only a source from wilddump gives it.
WILD_ATTR_SOLID	equ	$845D0402	; If false, things pass through the sector.
WILD_ATTR_COLLISION_ONLY	equ	$845D0403	; The sector is solid, but is never drawn.
WILD_ATTR_BOX_TREE	equ	$845D0407	; A WildBoxTree and its WildBoxNodes, over an arena's STATICS or a shell's FACES.
WILD_ATTR_SIZE	equ	$845D0404	; How far the box reaches from its origin along each axis.
WILD_ATTR_HEIGHTS	equ	$845D0500	; A word for each corner of each cell, which is its Y, in rows along X.
WILD_ATTR_REACHES	equ	$845D0501	; A word for each entry of HEIGHTS: that corner is drawn when the eye is nearer than this along X and Z.
WILD_ATTR_BANDS	equ	$845D0502	; A word for each colour but the first: the Y from which it is used, upwards.
WILD_ATTR_CELLS	equ	$845D0503	; The cells along each side: 2, 4, 8, 16, 32 or 64.
WILD_ATTR_DETAIL	equ	$845D0504	; A bump is drawn when the eye is within so many times its height.
WILD_ATTR_SCRIPT	equ	$845D0012	; The name of the object's definition in the scripts. Only a part stores it.
WILD_ATTR_WITH	equ	$845D0013	; The object's own first values of properties, such as 'health = 5, home = Town.Well'. Only a part stores it.
WILD_ATTR_DEFINITION	equ	$845D0014	; Where the object's definition is in CODE, in words. The compiler sets it, and only a source from wilddump gives it.
WILD_ATTR_CODE	equ	$845D0102	; The bytecode of all scripts. The compiler makes it, and only a source from wilddump gives it.
WILD_ATTR_MODULE	equ	$845D0015	; Only in a part: the name of the script's file, a NUL, and the script's text.
WILD_ATTR_BYTES	equ	$845D0002	; The file's bytes.

; WildChunk: The header that starts every chunk.
WILD_CHUNK_KEY	equ	0	; Four letters that tell what the chunk holds: a KEY_ number.
WILD_CHUNK_SIZE	equ	4	; The bytes after this header, children included.
WILD_CHUNK_DATA	equ	8	; The bytes of the chunk's own data, a multiple of 4.
WILD_CHUNK_CHILDS	equ	12	; How many child chunks follow the data.
WILD_CHUNK_SIZEOF	equ	16

; WildHeader: The root chunk's data, which tells a loader all that it must allocate.
WILD_HEADER_VERSION	equ	0	; The FORMAT_VERSION that the file was made for.
WILD_HEADER_FLAGS	equ	2	; HEADER_ bits. A loaded image has none.
WILD_HEADER_HASH	equ	4	; The XXH32 of all the bytes after this member.
WILD_HEADER_CHIP	equ	8	; The bytes in the chip bank, which ends the image.
WILD_HEADER_ROOM	equ	12	; The bytes of memory needed for all but the chip bank.
WILD_HEADER_OBJECTS	equ	16	; How many objects the stream holds.
WILD_HEADER_SIZEOF	equ	20

; WildHead: The start of every object in the stream. Its attributes follow.
WILD_HEAD_TYPE	equ	0	; A TYPE_ number, or a game's own.
WILD_HEAD_ID	equ	4	; The XXH32 of the object's path.
WILD_HEAD_SIZEOF	equ	8

; WildAttribute: An entry of an object's list of attributes, which a long 0 ends.
WILD_ATTRIBUTE_TAG	equ	0	; An ATTR_ number, or a game's own.
WILD_ATTRIBUTE_OFFSET	equ	4	; The value's even offset in its bank, perhaps with MAIN_OFFSET and CHIP_OFFSET.
WILD_ATTRIBUTE_LENGTH	equ	8	; The value's bytes, without padding.
WILD_ATTRIBUTE_SIZEOF	equ	12

; WildFriend: An entry of an object's list of friends, which follows its attributes and which a long 0 ends.
WILD_FRIEND_TAG	equ	0	; A FRIEND_ number, or a game's own.
WILD_FRIEND_DISTANCE	equ	4	; The bytes from the end of this entry to the other object's WildHead.
WILD_FRIEND_SIZEOF	equ	8

; WildLink: The value of a Link object's LINK, which tells the piece that it stands for.
WILD_LINK_NUMBER	equ	0	; Which LINK chunk names the piece's file, from 0.
WILD_LINK_ID	equ	4	; The ID that the piece's root must have.
WILD_LINK_HASH	equ	8	; The hash that the piece's header must have.
WILD_LINK_SIZEOF	equ	12

; WildImport: An entry of IMPORTS: a friend that is in another file.
WILD_IMPORT_TAG	equ	0	; A FRIEND_ number, or a game's own.
WILD_IMPORT_ID	equ	4	; The other object's ID.
WILD_IMPORT_SIZEOF	equ	8

; WildVector: A position or a direction, in three longs.
WILD_VECTOR_X	equ	0	; Runs to the right.
WILD_VECTOR_Y	equ	4	; Runs downwards.
WILD_VECTOR_Z	equ	8	; Runs into the screen.
WILD_VECTOR_SIZEOF	equ	12

; WildRef: A frame of reference, in which the point (x, y, z) lies at o + x*i + y*j + z*k.
WILD_REF_O	equ	0	; The origin, in whole units.
WILD_REF_I	equ	12	; The X axis, in 16.16 fixed point.
WILD_REF_J	equ	24	; The Y axis, in 16.16 fixed point.
WILD_REF_K	equ	36	; The Z axis, in 16.16 fixed point.
WILD_REF_SIZEOF	equ	48

; WildSphere: A sphere in the frame of the object that has it.
WILD_SPHERE_CENTRE	equ	0	; The centre, in whole units.
WILD_SPHERE_RADIUS	equ	12	; The radius, in whole units.
WILD_SPHERE_SIZEOF	equ	16

; WildPoint: A position or a direction in three words, such as an entry of POINTS.
WILD_POINT_X	equ	0	; Runs to the right.
WILD_POINT_Y	equ	2	; Runs downwards.
WILD_POINT_Z	equ	4	; Runs into the screen.
WILD_POINT_SIZEOF	equ	6

; WildEdge: An entry of EDGES: a line between two points.
WILD_EDGE_A	equ	0	; One point's number, times INDEX_SCALE.
WILD_EDGE_B	equ	2	; The other point's number, times INDEX_SCALE.
WILD_EDGE_SIZEOF	equ	4

; WildCorner: An entry of CORNERS: one corner of one face.
WILD_CORNER_POINT	equ	0	; The number of the corner's point, times INDEX_SCALE.
WILD_CORNER_EDGE	equ	2	; The offset in EDGES of the edge that leads to the face's next corner.
WILD_CORNER_SIZEOF	equ	4

; WildFace: An entry of FACES: a polygon with its plane.
WILD_FACE_NORMAL	equ	0	; Points out of the front, and is NORMAL_ONE long.
WILD_FACE_DISTANCE	equ	6	; A point is in front when its dot product with the normal is more than this.
WILD_FACE_CORNERS	equ	10	; The offset in CORNERS of the first corner.
WILD_FACE_COUNT	equ	12	; How many corners the face has: 3 or more.
WILD_FACE_FLAGS	equ	13	; FACE_ bits.
WILD_FACE_COLOR	equ	14	; The offset in COLORS of the face's colour.
WILD_FACE_SIZEOF	equ	16

; WildBranch: An entry of BRANCHES, a node of a BSP tree: two runs that swap places when the eye is behind a plane.
WILD_BRANCH_FIRST	equ	0	; The number of the first face or static that is behind the plane.
WILD_BRANCH_BACK	equ	2	; How many are behind the plane.
WILD_BRANCH_FRONT	equ	4	; How many are in front of the plane.
WILD_BRANCH_PLANE	equ	6	; 0 to 2 for a plane across that axis, or a PLANE_ number.
WILD_BRANCH_POSITION	equ	8	; Where the plane crosses its axis. What is further along is in front.
WILD_BRANCH_SIZEOF	equ	12

; WildStatic: An entry of STATICS: a sector, or some of its faces, in its arena's draw order.
WILD_STATIC_CHILD	equ	0	; The sector's number among the arena's children, from 0.
WILD_STATIC_PART	equ	2	; Selects the faces that have this number in the sector's PARTS, or all if it has no PARTS.
WILD_STATIC_SIZEOF	equ	4

; WildPlane: An entry of PLANES: the plane of a branch that lies across no axis.
WILD_PLANE_NORMAL	equ	0	; Points out of the front, and is NORMAL_ONE long.
WILD_PLANE_POINT	equ	6	; Any point on the plane.
WILD_PLANE_SIZEOF	equ	18

; WildVisibility: The start of VISIBILITY: a grid of boxes in the arena's frame.
WILD_VISIBILITY_LOW	equ	0	; The corner of the grid that has the least coordinates.
WILD_VISIBILITY_BOX_SIDE	equ	12	; The size of a box along X and Z.
WILD_VISIBILITY_BOX_HEIGHT	equ	14	; Its size along Y.
WILD_VISIBILITY_COLUMNS	equ	16	; How many boxes there are along X.
WILD_VISIBILITY_LAYERS	equ	18	; How many there are along Y.
WILD_VISIBILITY_ROWS	equ	20	; How many there are along Z.
WILD_VISIBILITY_CLEARANCE	equ	22	; The sets hold while no corner of the near plane is further than this from the eye.
WILD_VISIBILITY_SECTORS	equ	24	; How many sectors the sets are for.
WILD_VISIBILITY_SIZEOF	equ	26

; WildVisible: An entry of a cell's visible set.
WILD_VISIBLE_CHILD	equ	0	; The sector's number among the arena's children, or END_OF_SET.
WILD_VISIBLE_FACES	equ	2	; The word of VISIBILITY at which a bit for each of its faces starts, or 0 if all can be seen.
WILD_VISIBLE_SIZEOF	equ	4

; WildDetails: The start of DETAILS.
WILD_DETAILS_LOW	equ	0	; The corner of the box around the full mesh that has the least coordinates.
WILD_DETAILS_HIGH	equ	6	; The opposite corner.
WILD_DETAILS_COUNT	equ	12	; How many simpler levels there are.
WILD_DETAILS_SIZEOF	equ	14

; WildDetail: A level of detail.
WILD_DETAIL_DISTANCE	equ	0	; It serves from this far from the box on, at a focal length of DETAIL_FOCAL_LENGTH.
WILD_DETAIL_FIRST_FACE	equ	2	; Where its run of DETAIL_FACES starts.
WILD_DETAIL_FACES	equ	4	; How many faces it has.
WILD_DETAIL_POINTS	equ	6	; Where its run of DETAIL_POINTS ends. That starts where the last level's ends.
WILD_DETAIL_FIRST_BRANCH	equ	8	; Where its run of the branches starts.
WILD_DETAIL_BRANCHES	equ	10	; How many branches it has.
WILD_DETAIL_SIZEOF	equ	12

; WildBoxTree: The start of BOX_TREE.
WILD_BOX_TREE_LOW	equ	0	; The point from which the boxes are measured.
WILD_BOX_TREE_SHIFT	equ	12	; They are measured in steps of 2 to the power of this.
WILD_BOX_TREE_NODES	equ	14	; How many nodes follow.
WILD_BOX_TREE_SIZEOF	equ	16

; WildBoxNode: A node of BOX_TREE. Each comes before those that it holds.
WILD_BOX_NODE_LOW_X	equ	0	; The first step along X that its box reaches into.
WILD_BOX_NODE_HIGH_X	equ	1	; The last one.
WILD_BOX_NODE_LOW_Z	equ	2	; The first step along Z.
WILD_BOX_NODE_HIGH_Z	equ	3	; The last one.
WILD_BOX_NODE_LOW_Y	equ	4	; The first step along Y.
WILD_BOX_NODE_HIGH_Y	equ	5	; The last one.
WILD_BOX_NODE_ITEM	equ	6	; A leaf's number in the array that the tree is over, or minus the number of nodes below it.
WILD_BOX_NODE_SIZEOF	equ	8

; WildPacked: The start of each mesh in a MESH chunk.
WILD_PACKED_POINTS	equ	0	; How many points the mesh has.
WILD_PACKED_EDGES	equ	2	; How many edges it has.
WILD_PACKED_CORNERS	equ	4	; How many corners it has.
WILD_PACKED_FACES	equ	6	; How many faces it has.
WILD_PACKED_SHARED	equ	8	; 0, or how many bytes before its POINTS lie the EDGES and CORNERS that it shares.
WILD_PACKED_SIZEOF	equ	12

; WildCommand: An entry of COMMANDS: a change that a move makes as it starts. The layout is the 1999 engine's.
WILD_COMMAND_OPCODE	equ	0	; MOVE_SET or MOVE_ADD. 0 ends the list.
WILD_COMMAND_TARGET	equ	1	; The quantity that it changes: see MOVE_TURN, MOVE_SPEED and MOVE_ACCELERATION.
WILD_COMMAND_VALUE	equ	2	; A position is in whole units, and all else in 16.16 fixed point.
WILD_COMMAND_SIZEOF	equ	6

; WildPositionKey: An entry of POSITION_KEYS: a keyframe's position.
WILD_POSITION_KEY_TICK	equ	0	; The ticks since the move's start.
WILD_POSITION_KEY_POSITION	equ	2	; Where the object is, in its Parent's frame.
WILD_POSITION_KEY_SIZEOF	equ	14

; WildRotationKey: An entry of ROTATION_KEYS: a quaternion that is NORMAL_ONE long, and in the hemisphere of the one before.
WILD_ROTATION_KEY_TICK	equ	0	; The ticks since the move's start.
WILD_ROTATION_KEY_AXIS	equ	2	; The axis, times the sine of half the angle.
WILD_ROTATION_KEY_W	equ	8	; The cosine of half the angle.
WILD_ROTATION_KEY_SIZEOF	equ	10

; WildBox: An axis-aligned box in the frame of the object that has it.
WILD_BOX_LOW	equ	0	; The corner with the least X, Y and Z.
WILD_BOX_HIGH	equ	12	; The corner with the greatest X, Y and Z.
WILD_BOX_SIZEOF	equ	24

; WildNeeds: An entry of NEEDS: the counts from which the engine works out its memory.
WILD_NEEDS_NODES	equ	0	; The objects that become nodes, prototypes included.
WILD_NEEDS_MOVES	equ	4	; The Move objects.
WILD_NEEDS_SCRIPTED	equ	8	; The objects that have a script.
WILD_NEEDS_STATICS	equ	12	; The entries of all STATICS.
WILD_NEEDS_POINTS	equ	16	; The points of all sectors.
WILD_NEEDS_FACES	equ	20	; The faces of all sectors.
WILD_NEEDS_MOST_POINTS	equ	24	; The most points in one sector.
WILD_NEEDS_MOST_ORDERED	equ	26	; The most faces or branches in one sector, or statics in one arena.
WILD_NEEDS_SIZEOF	equ	28

; WildFile: The state of one load, and then the loaded image. Set the members up to mode, and the loader sets the rest.
WILD_FILE_READ	equ	0	; Gives the file's next bytes. With 0, the file is at source.
WILD_FILE_ALLOC	equ	4	; Gives memory. It may be 0 for a bare image at source.
WILD_FILE_FREE	equ	8	; Takes memory back. It may be 0.
WILD_FILE_OPEN	equ	12	; Makes the named file ready to read. It may be 0 for a scene with no pieces.
WILD_FILE_CLOSE	equ	16	; Is called when an opened file has been read, or has failed. It may be 0.
WILD_FILE_NAME	equ	20	; The name for the open hook. Pieces are found relative to it, so it must last.
WILD_FILE_USER	equ	24	; Is passed to each hook.
WILD_FILE_SOURCE	equ	28	; The whole file in memory, at an even address, if there is no read hook.
WILD_FILE_SOURCE_SIZE	equ	32	; The bytes at source.
WILD_FILE_SOURCE_CHIP	equ	36	; 0, or where a bare image's chip bank lies if it is apart from the rest.
WILD_FILE_MODE	equ	40	; A MODE_ number, which tells what to load.
WILD_FILE_IMAGE	equ	44	; The image without its chip bank, or the data of MODE_RAW.
WILD_FILE_IMAGE_SIZE	equ	48	; The bytes at image.
WILD_FILE_CHIP	equ	52	; The chip bank, or the data of MODE_RAW_CHIP.
WILD_FILE_CHIP_SIZE	equ	56	; The bytes at chip.
WILD_FILE_TOTAL	equ	60	; The bytes to unpack, which are known after the first step.
WILD_FILE_DONE	equ	64	; The bytes that have been unpacked so far.
WILD_FILE_STREAM	equ	68	; The object stream: the data of OBJS.
WILD_FILE_STREAM_SIZE	equ	72	; The bytes at stream.
WILD_FILE_BANK	equ	76	; The bank of values: the data of DATA.
WILD_FILE_BANK_SIZE	equ	80	; The bytes at bank.
WILD_FILE_INDEX	equ	84	; The hash table from ID to object: the data of INDX.
WILD_FILE_INDEX_SIZE	equ	88	; The bytes at index.
WILD_FILE_MAIN	equ	92	; The scene's main file, which may be this one.
WILD_FILE_LOADER	equ	96	; The loader's private state.
WILD_FILE_SIZEOF	equ	200

; WildObject: A reference to an object of a loaded file.
WILD_OBJECT_HEAD	equ	0	; Where the object starts.
WILD_OBJECT_FILE	equ	4	; The file that holds the object.
WILD_OBJECT_SIZEOF	equ	8

; Assembles the message of each error, from -1 down, as a list of strings that end in NUL.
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
