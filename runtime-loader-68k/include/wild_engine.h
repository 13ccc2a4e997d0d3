/* The Wild engine, for C89 and C++. It makes a tree of nodes from a scene that the loader (wild.h) has loaded, runs it
   and draws it. docs/engine.md has an example. This header includes one for each subject.

   These rules hold for all of them:
   - The engine takes all its memory from blocks that the game gives it, which must be at even addresses. Only the
     functions of wild_amiga.h, and the loader's hooks, call the system.
   - A hook is any function of the game that the engine calls: a handler, an actor, or a member of a WildWindow or a
     WildPlan. It may call the engine, except where a contract says otherwise.
   - A pointer that is passed in may be 0 only where the contract says so.
   - A `long` that stands for yes or no is 0 for no. Errors are negative WILD_ERROR_ numbers.
   - +X is right, +Y is down and +Z is into the screen. A tick is 1/50 s. */
#ifndef WILD_ENGINE_H
#define WILD_ENGINE_H

/* The constants and records. */
#include "wild_engine_tables.h"

/* In both wildengine.o and wildgame.o. */
#include "wild_core.h"    /* Starting the engine, and its clock. */
#include "wild_tree.h"    /* Finding, making, moving and deleting nodes. */
#include "wild_events.h"  /* Delayed calls, and animation. */
#include "wild_input.h"   /* Keys, the mouse, and the player's actions. */
#include "wild_windows.h" /* Drawing the world, pictures and text. */

/* The layers, which are only in wildgame.o. */
#include "wild_world.h"     /* Worlds larger than memory: pieces, handles and saves. */
#include "wild_collision.h" /* Rays, spheres, floors and triggers. */
#include "wild_terrain.h"   /* Height maps. */
#include "wild_hexes.h"     /* A grid of hexagons, and paths across it. */
#include "wild_scripts.h"   /* Calls between a game and its scripts. */
#include "wild_rules.h"     /* Turns, waking by distance, and groups. */

/* Only on the Amiga. */
#include "wild_amiga.h" /* Files, memory, a ready-made screen, and the blitter's painter. */

#endif
