/* A grid of hexagonal cells, and paths across it. Part of wild_engine.h. See docs/layers.md.

   The World's `hex-cells` lays one grid over the exterior, and another over each interior. Rows run along X, and odd
   rows are shifted by half a cell. The compiler marks the cells that geometry blocks, and those marks stay in memory,
   so a path may cross pieces that are not loaded. The functions that take an engine or a node need an engine that was
   started as a world (wild_world.h), and wild_use_hexes must come first. */
#ifndef WILD_HEXES_H
#define WILD_HEXES_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the bytes that wild_use_hexes needs. */
long WILD_STACK_ARGS wild_hexes_size(void);

/* Puts the grid in use, for the game and for scripts. `block` has wild_hexes_size bytes for searches to work in, and
   must last as long as the engine. */
void WILD_STACK_ARGS wild_use_hexes(WildEngine *engine, void *block);

/* Returns the cell whose centre is nearest to (x, z) in the world's frame. `interior` is 0 for the exterior. */
WildCell WILD_STACK_ARGS wild_cell_at(const WildEngine *engine, long x, long z, long interior);

/* Sets the `x` and `z` of *centre to a cell's centre in the world's frame. It leaves `y`. */
void WILD_STACK_ARGS wild_cell_centre(const WildEngine *engine, WildCell cell, WildVector *centre);

/* Returns one of a cell's six neighbours. Direction 0 is along +X, and 1 to 5 follow, turning towards +Z. */
WildCell WILD_STACK_ARGS wild_cell_beside(WildCell cell, long direction);

/* Returns the steps from one cell to another if nothing is in the way, or 32,767 if their interiors differ. */
long WILD_STACK_ARGS wild_cell_distance(WildCell a, WildCell b);

/* Returns 1 if geometry blocks a cell or the cell is in no arena's square, and otherwise 0. Occupants do not count. */
long WILD_STACK_ARGS wild_cell_blocked(WildEngine *engine, WildCell cell);

/* Sets whether a node occupies the cell that it is in, wherever it goes, so that paths lead around it. Returns WILD_OK,
   or WILD_ERROR_MEMORY if there is no free state record (see wild_values). */
long WILD_STACK_ARGS wild_occupy(WildNode *node, long occupies);

/* Returns a loaded node that occupies a cell, or 0 if there is none. */
WildNode *WILD_STACK_ARGS wild_occupant(WildEngine *engine, WildCell cell);

/* Finds a shortest path that avoids blocked and occupied cells, though its two ends may be occupied. Writes its cells,
   without `from` and ending with `to`, to `cells`, which has room for `most`. Returns how many there are, which is 0 if
   the ends are the same. Returns -1 if there is no path of at most `most` steps. A `most` above WILD_LONGEST_PATH counts
   as that. */
long WILD_STACK_ARGS wild_path_between(WildEngine *engine, WildCell from, WildCell to, WildCell *cells, long most);

#ifdef __cplusplus
}
#endif
#endif
