/* Terrain: the height maps of the loaded arenas, drawn as one mesh whose detail falls with distance. Part of
   wild_engine.h. It needs an engine that was started as a world (wild_world.h). See docs/layers.md. */
#ifndef WILD_TERRAIN_H
#define WILD_TERRAIN_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the bytes that wild_use_terrain needs for a plan. */
long WILD_STACK_ARGS wild_terrain_size(const WildPlan *plan);

/* Has terrain drawn, and lets wild_floor find it. `block` has wild_terrain_size bytes, and must last as long as the
   engine. Only what is within `reach` units of the camera is drawn, in at most the plan's `terrain_faces`. `reach` is
   kept between 0 and 8,192. */
void WILD_STACK_ARGS wild_use_terrain(WildEngine *engine, void *block, long reach);

/* Finds the ground at (x, z) in the world's frame, at full detail. Returns 1 and sets *y to its Y, or returns 0 and
   leaves *y if no terrain is loaded there. Call wild_use_terrain first. */
long WILD_STACK_ARGS wild_height(WildEngine *engine, long x, long z, WildS32 *y);

#ifdef __cplusplus
}
#endif
#endif
