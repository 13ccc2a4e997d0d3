/* Rules for a game: turns, waking by distance, and groups. Part of wild_engine.h. See docs/layers.md.

   Each rule works by messages, which go to a node's script or else to the plan's `on_message`, one tick after their
   cause. If there is no free event for one, wild_fault has WILD_ERROR_MEMORY. A node that takes part needs a state
   record (see wild_values). These functions need an engine that was started as a world (wild_world.h). */
#ifndef WILD_RULES_H
#define WILD_RULES_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Puts the rules in use, for the game and for scripts. Call it before the functions below. */
void WILD_STACK_ARGS wild_use_rules(WildEngine *engine);

/* The game cycle.

   Its members take turns, one at a time. The cycle has a time of its own, apart from ticks, and the member whose next
   turn is earliest by that time gets WILD_MESSAGE_TURN. Among those of the same time, players come first. A member
   whose piece is not loaded misses its turns. */

/* Puts a node in the cycle, with a turn at the cycle's present time. For a member, it only changes `is_player`. Returns
   WILD_OK, or WILD_ERROR_MEMORY if there is no free state record. */
long WILD_STACK_ARGS wild_cycle_join(WildNode *node, long is_player);

/* Takes a node out of the cycle. If it had the turn, the next member gets it. */
void WILD_STACK_ARGS wild_cycle_leave(WildNode *node);

/* Ends a node's turn, and puts its next one `cost` later in the cycle's time. A negative cost counts as 0. It does
   nothing unless the node has the turn. */
void WILD_STACK_ARGS wild_cycle_done(WildNode *node, long cost);

/* Waking by distance, so that only the characters near the player need think. */

/* Makes a node a character, which is at first asleep. Returns WILD_OK, or WILD_ERROR_MEMORY if there is no free state
   record. */
long WILD_STACK_ARGS wild_sense(WildNode *node);

/* Sends WILD_MESSAGE_WAKE to each sleeping character that is within `radius` of the node `centre`, and
   WILD_MESSAGE_SLEEP to each waking one that is more than an eighth further away than that. Call it as they move. */
void WILD_STACK_ARGS wild_range(WildNode *centre, long radius);

/* Groups. A director is any node that others have joined. */

/* Puts a node in a director's group, and out of any other. With a `director` of 0, it is in none. Returns:
     WILD_OK
     WILD_ERROR_OBJECTS  One of the two is in a streamed piece, and the other is not in the same one.
     WILD_ERROR_MEMORY   There is no free state record. */
long WILD_STACK_ARGS wild_join(WildNode *node, WildNode *director);

/* Sends a message with a value to each member of a director's group. Returns how many members there are. */
long WILD_STACK_ARGS wild_command(WildNode *director, long message, long value);

#ifdef __cplusplus
}
#endif
#endif
