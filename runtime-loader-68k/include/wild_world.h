/* Worlds larger than memory: pieces, handles and saves. Part of wild_engine.h. docs/worlds.md has an example.

   A streamed arena is a piece that is in memory only while it is needed. If it has changed, it leaves a swap record in
   the game's store when it is unloaded. When it returns, it fires the events that it missed, as if it had never left.

   These functions, and those of the other layers, need an engine that wild_world_start or wild_game_start has started,
   unless their contracts say otherwise. */
#ifndef WILD_WORLD_H
#define WILD_WORLD_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Starting.

   Call one of the two start functions instead of wild_engine_start. After wild_world_start, call the wild_use_ function
   of each layer that the game needs. Then call wild_new_game or wild_restore, which makes the nodes. The block, the
   loaded file, the plan and all that the plan points to must last for as long as the engine is used. */

/* Returns the bytes that wild_world_start needs for a loaded scene and a plan. */
long WILD_STACK_ARGS wild_world_size(const WildFile *file, const WildPlan *plan);

/* Starts an engine that can stream and save, with no other layer, in a block of `bytes`. Returns:
     WILD_OK
     WILD_ERROR_MEMORY  The block is too small, or the plan has more than 1,000 `terrain_faces`.
     WILD_ERROR_STORE   The scene has streamed arenas, and the plan has no store. */
long WILD_STACK_ARGS wild_world_start(WildEngine *block, long bytes, const WildFile *file, const WildPlan *plan);

/* Returns the bytes that wild_game_start needs for a loaded scene and a plan. */
long WILD_STACK_ARGS wild_game_size(const WildFile *file, const WildPlan *plan);

/* Starts an engine as wild_world_start does, with the same results, and puts every layer in use. `reach` is that of
   wild_use_terrain, and `hook`, which may be 0, is that of wild_use_scripts. */
long WILD_STACK_ARGS wild_game_start(WildEngine *block, long bytes, const WildFile *file, const WildPlan *plan,
                                     long reach, WildExtern hook);

/* Makes a store for a plan, which keeps swap records in a block of `bytes`. The store lies in the block, and lasts as
   long as it. Returns 0 if the block is too small even for an empty store. It needs no engine. */
const WildStore *WILD_STACK_ARGS wild_memory_store(void *block, long bytes);

/* Loading and unloading pieces. */

/* Follows a node, usually the player: unloads the pieces whose kill-bounds it has left, loads one piece whose
   init-bounds it is in, and shows or hides pieces by their view-bounds. The node's own piece is never unloaded. Call it
   on each frame, and not from within a hook. Returns the first error of wild_piece_unload or wild_piece_load, or
   WILD_MORE if another piece waits to be loaded, or WILD_OK. */
long WILD_STACK_ARGS wild_stream(WildNode *centre);

/* Loads the piece that holds the node with this handle, and fires the events that the piece has missed. It does nothing
   if the piece is loaded, or its arena has been deleted. After an error the piece is not loaded. Returns:
     WILD_OK
     WILD_ERROR_OBJECTS  The handle is in no arena.
     WILD_ERROR_MEMORY   The plan allows no more pieces at once, or nodes, events or memory have run out.
     WILD_ERROR_STORE    The store could not give the piece's swap record.
     WILD_ERROR_SAVE     The swap record is damaged.
     WILD_ERROR_BUSY     No game has begun, or another piece is firing the events that it missed.
     The loader's error, if the piece's file is missing or damaged. */
long WILD_STACK_ARGS wild_piece_load(WildEngine *engine, WildHandle handle);

/* Unloads the piece that holds the node with this handle, if it is loaded. Pointers to its nodes are then no longer
   valid. If its palette was in use, the scene's takes over. After an error the piece is still loaded. Returns:
     WILD_OK
     WILD_ERROR_OBJECTS  The handle is in no streamed arena, an event's handler is not in the plan, or a node was
                         spawned from another scene.
     WILD_ERROR_MEMORY   The swap record is larger than the plan's `record_bytes`.
     WILD_ERROR_STORE    The store could not take the swap record.
     WILD_ERROR_BUSY     It was called from within a hook. */
long WILD_STACK_ARGS wild_piece_unload(WildEngine *engine, WildHandle handle);

/* Returns the handle of the arena with this name, whether it is loaded or not, or 0 if there is none. */
WildHandle WILD_STACK_ARGS wild_piece_named(const WildEngine *engine, const char *name);

/* Returns the handle of the arena with this address, whether it is loaded or not, or 0 if there is none. From the top
   bit down, an address is the X and the Z of a square of the world in 12 bits each, and an interior's number in 8. */
WildHandle WILD_STACK_ARGS wild_piece_at(const WildEngine *engine, WildU32 address);

/* Has the world drawn with the palette of `level`, a loaded arena, or with the scene's if `level` is 0 or has no
   palette of its own. Returns that palette, a long $00RRGGBB for each slot, for the game to give to its screen. It lies
   in the loaded file. Unless `count` is 0, sets *count to the number of slots. It works in any engine with a scene. */
const WildU32 *WILD_STACK_ARGS wild_use_palette(WildEngine *engine, WildNode *level, long *count);

/* Handles, and what a node keeps while its piece is away. */

/* Returns a node's handle, or 0 for a window. */
WildHandle WILD_STACK_ARGS wild_handle(const WildNode *node);

/* Returns the node with this handle, or 0 if the handle is 0, the node has been deleted or its piece is not loaded. */
WildNode *WILD_STACK_ARGS wild_node_of(WildEngine *engine, WildHandle handle);

/* Returns WILD_VALUES longs that are swapped and saved with a node, and are at first 0. A node's script keeps its
   properties in them. The pointer is valid for as long as the node's is.

   They are part of the node's state record, which it gets when this function or a layer first needs one. There is a
   record for each object with a script, and the plan's `spare` more. If none is free, this returns 0, and wild_fault
   has WILD_ERROR_MEMORY. */
WildS32 *WILD_STACK_ARGS wild_values(WildNode *node);

/* Events for any piece. */

/* Posts an event as wild_post does, to a node whose piece need not be loaded. The event waits until the piece returns,
   unless it is `prompt`: the piece is then loaded in time for it. If the node has been deleted, the event is dropped.
   Returns:
     WILD_OK
     WILD_ERROR_MEMORY   The engine has no free event.
     WILD_ERROR_OBJECTS  `to` is not a handle of this scene, or the handler is 0. */
long WILD_STACK_ARGS wild_send(WildEngine *engine, WildHandle to, long delay, WildHandler handler, long value,
                               long prompt);

/* Sends a message as wild_send does a call, with the same results. The node's script gets it if it has a method for it,
   and otherwise the plan's `on_message` does. `message` is a WILD_MESSAGE_ number, a result of wild_message, or a
   game's own from WILD_MESSAGE_OWN to 65,535. It is prompt if the node's arena holds an object with a prompt script. */
long WILD_STACK_ARGS wild_tell(WildEngine *engine, WildHandle to, long delay, long message, long value);

/* Returns, and forgets, the first error since the last call that no function could return, such as a script being
   stopped or a piece failing to load for a prompt event. Returns WILD_OK if there has been none. */
long WILD_STACK_ARGS wild_fault(WildEngine *engine);

/* Saves.

   A save holds the whole world, with the pieces that are not loaded. It does not hold the windows, the bindings or the
   pointers of wild_node_user. It can be restored in another run, but only with the same build of the scene. */

/* Writes a save to `buffer`, which has `room` bytes at an even address. Returns the save's bytes, or:
     WILD_ERROR_MEMORY   The buffer is too small, or a piece's record is larger than the plan's `record_bytes`.
     WILD_ERROR_STORE    The store could not give a swap record, or wild_engine_start started this engine.
     WILD_ERROR_OBJECTS  An event's handler is not in the plan, or a node was spawned from another scene.
     WILD_ERROR_BUSY     It was called from within a hook, or no game has begun. */
long WILD_STACK_ARGS wild_save(WildEngine *engine, void *buffer, long room);

/* Replaces the world with a save of `bytes` at an even address, which need not last afterwards. Pointers to the old
   world's nodes are then no longer valid. After an error the world is as it was. Returns:
     WILD_OK
     WILD_ERROR_SAVE     The save is damaged, or is of another scene or another build of this one.
     WILD_ERROR_VERSION  The save has another WILD_SAVE_VERSION.
     WILD_ERROR_MEMORY   The save was made with a larger plan, or there is no memory for a piece.
     WILD_ERROR_STORE    The store could not take a swap record, or wild_engine_start started this engine.
     WILD_ERROR_BUSY     It was called from within a hook.
     The loader's error, if a piece's file is missing or damaged. */
long WILD_STACK_ARGS wild_restore(WildEngine *engine, const void *save, long bytes);

#ifdef __cplusplus
}
#endif
#endif
