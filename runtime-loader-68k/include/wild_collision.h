/* Rays, spheres, floors and triggers. Part of wild_engine.h. docs/layers.md gives the accuracy of the results.

   A query meets the faces of every loaded sector that is solid and not hidden. Points and distances are in whole units
   in the world's frame. `ignore` is a node to leave out with all that it holds, usually the one that is moving, or 0.
   The three queries work in any engine. The last two functions need one that was started as a world (wild_world.h). */
#ifndef WILD_COLLISION_H
#define WILD_COLLISION_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finds the first face that the segment from `from` to `to` enters. Returns 1 and fills in *hit, or returns 0 if there
   is none. It does not meet terrain. */
long WILD_STACK_ARGS wild_cast(WildEngine *engine, const WildVector *from, const WildVector *to, const WildNode *ignore,
                               WildHit *hit);

/* Moves a sphere by `step`, sliding it along the faces that it meets, and updates *centre. However long the step, it
   passes through no face. `radius` is kept between 8 and 4,096. Returns 1 if the sphere met a face, and otherwise 0. It
   moves no node, and does not meet terrain. */
long WILD_STACK_ARGS wild_slide(WildEngine *engine, WildVector *centre, const WildVector *step, long radius,
                                const WildNode *ignore);

/* Finds the first face or terrain that is straight below `from`, by at most `depth`. Returns 1 and sets *y to its Y, or
   returns 0 and leaves *y. */
long WILD_STACK_ARGS wild_floor(WildEngine *engine, const WildVector *from, long depth, const WildNode *ignore,
                                WildS32 *y);

/* Sends WILD_MESSAGE_ENTER or WILD_MESSAGE_LEAVE to each trigger that a node's origin has entered or left since the
   last call for that node. They arrive a tick later, with the node's handle as their value. A node is in at most three
   triggers at once. If there is no free event or state record (see wild_values), wild_fault has WILD_ERROR_MEMORY. */
void WILD_STACK_ARGS wild_touch(WildNode *node);

/* Lets scripts call `walk` and `sees`. A game's own calls of the functions above do not need it. */
void WILD_STACK_ARGS wild_use_collision(WildEngine *engine);

#ifdef __cplusplus
}
#endif
#endif
