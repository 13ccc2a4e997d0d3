/* Starting the engine, and running its clock. Part of wild_engine.h.

   The game asks how much memory a scene needs, and starts an engine in a block of that size. On each frame it then
   calls wild_frame_move and wild_render. There is nothing to shut down: the game just frees the block. For scripts,
   terrain, streaming or saves, start with wild_world_start instead. */
#ifndef WILD_CORE_H
#define WILD_CORE_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the bytes that an engine needs for a loaded scene, with room for `spare` more nodes and three times as many
   more events. Each window takes one of those nodes. Each sector that is spawned beyond the scene's own must be
   counted in `spare`, even if it takes the place of a deleted node that had no faces. `file` may be 0, for an engine with
   no scene. */
long WILD_STACK_ARGS wild_engine_size(const WildFile *file, long spare);

/* Starts an engine in a block of `bytes`, and makes a node for each of the scene's objects but its prototypes. `file`
   and `spare` are as for wild_engine_size. The block need not be cleared. For as long as the engine is used, the block
   must not move and the file must stay loaded. Returns:
     WILD_OK
     WILD_ERROR_MEMORY   The block is too small, or `spare` is negative.
     WILD_ERROR_OBJECTS  An object's axes are stretched, or the scene lacks the NEEDS that the compiler writes. */
long WILD_STACK_ARGS wild_engine_start(WildEngine *block, long bytes, const WildFile *file, long spare);

/* Deletes the world's nodes and events, sets the time to 0, and makes the world anew from the file. The windows, the
   bindings, the Player and its Camera stay. Returns what wild_engine_start does, or from within a hook WILD_ERROR_BUSY,
   having changed nothing. */
long WILD_STACK_ARGS wild_new_game(WildEngine *engine);

/* Lets `ticks` pass: fires the events that come due, each at its own time, and moves what is animated. A negative
   number counts as 0. It does nothing while the engine is paused, or from within a hook. */
void WILD_STACK_ARGS wild_frame_move(WildEngine *engine, long ticks);

/* Stops or restarts the world's clock. Input and drawing go on while it is paused. */
void WILD_STACK_ARGS wild_pause(WildEngine *engine, long paused);

/* Returns the ticks that have passed since the game began. Within a handler, that is the time of its event. */
WildU32 WILD_STACK_ARGS wild_time(const WildEngine *engine);

#ifdef __cplusplus
}
#endif
#endif
