// The functions of wild_engine.h.
#pragma once

#include <string_view>

inline constexpr std::string_view engine_types = R"(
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
)";

/// A line is a remark, or a result and then a function.
inline constexpr std::string_view engine_functions = R"(
/* The bytes that an engine needs for a loaded scene (or 0), with room for `spare` more nodes and their events. */
long|wild_engine_size(const WildFile *file, long spare)
/* Makes the world in a block of so many bytes. The file must stay loaded. Returns WILD_OK or WILD_ERROR_MEMORY. */
long|wild_engine_start(WildEngine *block, long bytes, const WildFile *file, long spare)
/* Runs so many ticks of 1/50 s. */
void|wild_frame_move(WildEngine *engine, long ticks)
/* Draws the windows that the painter's buffer does not show as they are. */
void|wild_render(WildEngine *engine, WildPainter *painter)
void|wild_pause(WildEngine *engine, long paused)
/* Makes the world anew from the file. Windows and bindings stay. Not from within a hook. */
long|wild_new_game(WildEngine *engine)
WildU32|wild_time(const WildEngine *engine)
WildNode *|wild_world(const WildEngine *engine)
/* Player.Camera, which starts at the scene's view. */
WildNode *|wild_camera(const WildEngine *engine)

/* The tree. Each gives 0 for none, for a name that a brother has, or for no room. A name has at most 15 bytes. */
WildNode *|wild_node_child(const WildNode *node)
WildNode *|wild_node_brother(const WildNode *node)
WildNode *|wild_node_find(WildNode *from, const char *path)
WildNode *|wild_node_add(WildNode *holder, const char *name)
WildNode *|wild_node_spawn(WildNode *holder, const WildObject *prototype, const char *name)
const char *|wild_node_name(const WildNode *node)
long|wild_node_rename(WildNode *node, const char *name)
/* With all that it holds, and out of every layer. Safe within any hook. Deleting the World ends the game, and is not. */
void|wild_node_delete(WildNode *node)
/* What it was made from, for its attributes and friends. */
const WildObject *|wild_node_object(const WildNode *node)
/* A pointer of the game's own. An action uses its own. */
void **|wild_node_user(WildNode *node)
void|wild_node_hide(WildNode *node, long hidden)
/* In its Parent's frame. It turns about X, then Y, then Z. */
void|wild_node_place(WildNode *node, long x, long y, long z)
void|wild_node_turn(WildNode *node, long x, long y, long z)
void|wild_node_set_ref(WildNode *node, const WildRef *ref)
/* In the world's frame. */
void|wild_node_ref(WildNode *node, WildRef *ref)

/* Calls the handler after `delay` ticks, from the calendar of the node's arena, or else the global one. */
long|wild_post(WildNode *node, long delay, WildHandler handler, long value)
/* From its start. `targets` are for moves with a sector-id, and must last; or 0. */
long|wild_action_play(WildNode *action, WildNode *const *targets)
void|wild_action_stop(WildNode *action)

WildNode *|wild_window_add(WildEngine *engine, WildWindow *window, const char *name)
WildWindow *|wild_window(const WildNode *node)
/* Has a window drawn again. Call it after changing a WildWindow: with the node Windows, if that may uncover others. */
void|wild_window_changed(WildNode *node)
/* The sector that shows at a pixel, or 0. `face` may be 0. */
WildNode *|wild_pick(WildNode *window, long x, long y, long *face)
/* 0 unless the texture has bitplanes. */
long|wild_picture(const WildObject *texture, WildPicture *picture)
/* For a window's draw hook. A slot of -1 draws text in the font's own colours. Capitals stand in for small
   letters that it lacks. */
void|wild_draw_picture(WildPainter *painter, const WildPicture *picture, long frame, long x, long y)
void|wild_draw_text(WildPainter *painter, const WildPicture *font, const char *text, long x, long y, long slot)

void|wild_input(WildEngine *engine, const WildInput *input)
/* Gives a window, or none, the keys. Returns 0 while another has them locked. */
long|wild_focus(WildEngine *engine, WildNode *window, long lock)
/* Names the action of a code, or with 0 takes it away. */
long|wild_bind(WildEngine *engine, long code, const char *action)
/* Sends the player's actions to this node, or with 0 to the one that it has. Returns that node. */
WildNode *|wild_control(WildEngine *engine, WildNode *node, WildActor actor)

/* All from here on is only in wildgame.o, but for the blitter's painter at the end. */

/* 4 by 5 pixels: digits, capitals and a few signs. */
const WildPicture *|wild_small_font(void)

/* Worlds larger than memory: see docs/worlds.md. Instead of wild_engine_start; then name the layers, and call
   wild_new_game or wild_restore. */
long|wild_world_size(const WildFile *file, const WildPlan *plan)
long|wild_world_start(WildEngine *block, long bytes, const WildFile *file, const WildPlan *plan)
/* The same with every layer in use: `reach` is the terrain's, and `hook` the scripts'. */
long|wild_game_size(const WildFile *file, const WildPlan *plan)
long|wild_game_start(WildEngine *block, long bytes, const WildFile *file, const WildPlan *plan, long reach, WildExtern hook)
/* A store that lives in this block. */
const WildStore *|wild_memory_store(void *block, long bytes)
/* Shows, loads and unloads pieces by their spheres, as seen from a node. It loads one in a call, and returns
   WILD_MORE if another is due; or else WILD_OK or the first error. */
long|wild_stream(WildNode *centre)
/* Each takes the handle of anything in the piece. */
long|wild_piece_load(WildEngine *engine, WildHandle handle)
long|wild_piece_unload(WildEngine *engine, WildHandle handle)
/* Of a piece's arena, by its name or its address. */
WildHandle|wild_piece_named(const WildEngine *engine, const char *name)
WildHandle|wild_piece_at(const WildEngine *engine, WildU32 address)
/* Draws with a loaded level's palette, or with 0 the scene's. Returns its colours. */
const WildU32 *|wild_use_palette(WildEngine *engine, WildNode *level, long *count)
WildHandle|wild_handle(const WildNode *node)
/* 0 if it is deleted, or its piece is not loaded. */
WildNode *|wild_node_of(WildEngine *engine, WildHandle handle)
/* WILD_VALUES longs, at first 0, that are swapped and saved with the node. 0 if there is no room. */
WildS32 *|wild_values(WildNode *node)
/* As wild_post, into any piece's calendar. A prompt event loads its piece in order to fire on time. */
long|wild_send(WildEngine *engine, WildHandle to, long delay, WildHandler handler, long value, long prompt)
/* The same for a message. */
long|wild_tell(WildEngine *engine, WildHandle to, long delay, long message, long value)
/* The first error since the last call that no call could return, or WILD_OK. */
long|wild_fault(WildEngine *engine)
/* Writes the whole world to an even address. Returns the bytes, or an error. */
long|wild_save(WildEngine *engine, void *buffer, long room)
/* After an error, the world is as it was. */
long|wild_restore(WildEngine *engine, const void *save, long bytes)

/* Collision: see docs/layers.md. What `ignore` holds is left out; it may be 0. Returns 1 for a hit. */
long|wild_cast(WildEngine *engine, const WildVector *from, const WildVector *to, const WildNode *ignore, WildHit *hit)
/* Moves a sphere's centre by `step`, sliding along what it meets. Returns 1 if it met something. */
long|wild_slide(WildEngine *engine, WildVector *centre, const WildVector *step, long radius, const WildNode *ignore)
/* Sets *y to that of the first face or terrain below a point, within `depth`. Returns 0 if there is none. */
long|wild_floor(WildEngine *engine, const WildVector *from, long depth, const WildNode *ignore, WildS32 *y)
/* Tells the triggers that a node has entered or left since the last call. */
void|wild_touch(WildNode *node)
/* For scripts. */
void|wild_use_collision(WildEngine *engine)

/* Terrain. It draws what is within `reach` of the camera, up to 8192, and works in a block of this many bytes. */
long|wild_terrain_size(const WildPlan *plan)
void|wild_use_terrain(WildEngine *engine, void *block, long reach)
/* Sets *y, or returns 0 if no terrain is loaded there. */
long|wild_height(WildEngine *engine, long x, long z, WildS32 *y)

/* Hex space. Searches work in a block of this many bytes. */
long|wild_hexes_size(void)
void|wild_use_hexes(WildEngine *engine, void *block)
WildCell|wild_cell_at(const WildEngine *engine, long x, long z, long interior)
/* Sets x and z. */
void|wild_cell_centre(const WildEngine *engine, WildCell cell, WildVector *centre)
/* 0 is along +X, and 1 to 5 follow towards +Z. */
WildCell|wild_cell_beside(WildCell cell, long direction)
long|wild_cell_distance(WildCell a, WildCell b)
/* Whether geometry blocks it, or it is in no piece. */
long|wild_cell_blocked(WildEngine *engine, WildCell cell)
/* Has a node occupy whichever cell it is in, or not. */
long|wild_occupy(WildNode *node, long occupies)
WildNode *|wild_occupant(WildEngine *engine, WildCell cell)
/* Writes the cells of a shortest way, without `from`. Its ends may be occupied. Returns how many, or -1 if there is
   none of at most `most`. */
long|wild_path_between(WildEngine *engine, WildCell from, WildCell to, WildCell *cells, long most)

/* Scripts. The hook may be 0. */
void|wild_use_scripts(WildEngine *engine, WildExtern hook)
/* The message that a method's name stands for, or 0. */
long|wild_message(const WildEngine *engine, const char *name)
/* Runs a method at once, and returns its result. */
long|wild_call_method(WildNode *node, const char *name, long value)
/* For wild_control: an action is the name of a method. */
void|wild_script_actor(WildNode *node, const char *action, long amount)
/* Of an extern's argument. */
const char *|wild_text(const WildEngine *engine, long argument)

/* Rules. */
void|wild_use_rules(WildEngine *engine)
/* Puts a node in the game cycle, to get WILD_MESSAGE_TURN. At one time, players come first. */
long|wild_cycle_join(WildNode *node, long is_player)
void|wild_cycle_leave(WildNode *node)
/* Ends a node's slice, and asks for its next after so much of the cycle's own time. */
void|wild_cycle_done(WildNode *node, long cost)
/* Makes a node a character, which wild_range wakes within a radius of a centre. */
long|wild_sense(WildNode *node)
void|wild_range(WildNode *centre, long radius)
/* Puts a node in a director's group, or with 0 in none. Both must be in one piece, or both in none that is streamed. */
long|wild_join(WildNode *node, WildNode *director)
/* Sends a message to the whole group. Returns its size. */
long|wild_command(WildNode *director, long message, long value)

/* On the Amiga: replaces a file, which stays as it was unless this returns WILD_OK. */
long|wild_dos_write(const char *name, const void *data, long bytes)
/* Returns the bytes, or WILD_ERROR_READ. */
long|wild_dos_read(const char *name, void *buffer, long room)
/* The system's memory, or 0. */
void *|wild_dos_alloc(long bytes)
void|wild_dos_free(void *block, long bytes)

/* On the Amiga: borrows a double-buffered screen of 320 by 256 pixels and all input from the system, which keeps
   running. There can be only one. Returns 0 if it cannot. */
long|wild_screen_open(const WildU32 *palette, long colors)
void|wild_screen_close(void)
/* Gives the engine the input that has come. Returns the ticks since the last call. */
long|wild_screen_input(WildEngine *engine)
/* Display frames since it opened. */
WildU32|wild_screen_time(void)
/* Draws, and shows that from the next frame on. It owns the blitter meanwhile, so no draw hook may use a file. */
void|wild_screen_draw(WildEngine *engine)

/* On the Amiga: a painter that uses the blitter, which the game must own. It lives in a cleared block of chip memory
   of this many bytes, and draws in bitmaps of this size. Set its bitmap before each wild_render. */
long|wild_blitter_size(long width, long height)
WildPainter *|wild_blitter(void *chip_block, long width, long height)
)";
