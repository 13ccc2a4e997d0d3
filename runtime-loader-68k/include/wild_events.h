/* Delayed calls, and animation. Part of wild_engine.h.

   An event is a call that waits for its tick. wild_frame_move fires events in the order of their times, and those of
   one tick in the order in which they were posted. An action is an animation of the scene: moves that start together.
   It runs on events too, and a move is a function of the time since it began, so the frame rate does not matter. */
#ifndef WILD_EVENTS_H
#define WILD_EVENTS_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Has handler(node, value) called after `delay` ticks. A negative delay counts as 0. The event belongs to the node's
   arena: it is swapped out with the arena, and dropped if the node is deleted. For an event to be swapped or saved, its
   handler must be among the `handlers` of the WildPlan. Returns:
     WILD_OK
     WILD_ERROR_MEMORY   The engine has no free event.
     WILD_ERROR_OBJECTS  The node has been deleted, or the handler is 0. */
long WILD_STACK_ARGS wild_post(WildNode *node, long delay, WildHandler handler, long value);

/* Plays an action from its start, stopping it first if it is playing. A move that has the `sector-id` n instead of a
   target moves targets[n - 1]. `targets` may be 0, and such moves are then left out. Otherwise it must have an entry
   for each sector-id, and the array and its nodes must last for as long as the action plays. Returns WILD_OK, or
   WILD_ERROR_MEMORY if the engine has too few free events or the node is not an action; nothing then plays. */
long WILD_STACK_ARGS wild_action_play(WildNode *action, WildNode *const *targets);

/* Stops an action, if it is playing. What it has moved stays where it is. */
void WILD_STACK_ARGS wild_action_stop(WildNode *action);

#ifdef __cplusplus
}
#endif
#endif
