// The functions of wild_engine.h.
#pragma once

#include <string_view>

inline constexpr std::string_view engine_types = R"(
typedef struct WildEngine WildEngine;
typedef struct WildNode WildNode;
typedef void (WILD_STACK_ARGS *WildHandler)(WildNode *node, long value);
/* `amount` is 1 for a press, 0 for a release, or how far the mouse moved. */
typedef void (WILD_STACK_ARGS *WildActor)(WildNode *node, const char *action, long amount);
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

/* The tree. Each gives 0 for none, for a name that a brother has, or for no room. A name is not copied. */
WildNode *|wild_node_child(const WildNode *node)
WildNode *|wild_node_brother(const WildNode *node)
WildNode *|wild_node_find(WildNode *from, const char *path)
WildNode *|wild_node_add(WildNode *holder, const char *name)
WildNode *|wild_node_spawn(WildNode *holder, const WildObject *prototype, const char *name)
const char *|wild_node_name(const WildNode *node)
long|wild_node_rename(WildNode *node, const char *name)
/* With all that it holds, and out of every layer. Safe within any hook. */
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

/* Calls the handler after `delay` ticks, from an arena's calendar or with 0 the global one. */
long|wild_post(WildNode *node, WildNode *arena, long delay, WildHandler handler, long value)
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
/* For a window's draw hook. A slot of -1 draws text in the font's own colours. */
void|wild_draw_picture(WildPainter *painter, const WildPicture *picture, long frame, long x, long y)
void|wild_draw_text(WildPainter *painter, const WildPicture *font, const char *text, long x, long y, long slot)

void|wild_input(WildEngine *engine, const WildInput *input)
/* Gives a window, or none, the keys. Returns 0 while another has them locked. */
long|wild_focus(WildEngine *engine, WildNode *window, long lock)
/* Names the action of a code, or with 0 takes it away. */
long|wild_bind(WildEngine *engine, long code, const char *action)
/* Sends the player's actions to this node, or with 0 to the one that it has. Returns that node. */
WildNode *|wild_control(WildEngine *engine, WildNode *node, WildActor actor)

/* On the Amiga: a painter that uses the blitter, which the game must own. It lives in a cleared block of chip memory
   of this many bytes, and draws in bitmaps of this size. Set its bitmap before each wild_render. */
long|wild_blitter_size(long width, long height)
WildPainter *|wild_blitter(void *chip_block, long width, long height)
)";
