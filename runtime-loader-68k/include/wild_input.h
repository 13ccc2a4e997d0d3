/* Keys, the mouse, and the player's actions. Part of wild_engine.h.

   The engine reads no hardware: the game, or wild_screen_input, passes it each input. The mouse goes to the window
   under the pointer, and a press gives that window the focus. Keys go to the window with the focus, or while there is
   none to the one under the pointer. Windows with WILD_WINDOW_ALWAYS hear everything besides. What the first window
   does not take goes to the player: its code is looked up among the bindings, and the actor carries out that action. */
#ifndef WILD_INPUT_H
#define WILD_INPUT_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Delivers one input, and calls the hooks that it concerns before returning. Its `kind` is WILD_INPUT_MOVE with the
   pointer's new `x` and `y`, or WILD_INPUT_PRESS or WILD_INPUT_RELEASE with a `code`. */
void WILD_STACK_ARGS wild_input(WildEngine *engine, const WildInput *input);

/* Gives the focus to a window's node, or with 0 to none. If the focus moves, the old window gets WILD_INPUT_BLUR and
   the new one WILD_INPUT_FOCUS. With `lock`, the focus stays there until the window is deleted, or is given the focus
   again without `lock`. Returns 1, or 0 if another window has locked the focus, and nothing then changes. */
long WILD_STACK_ARGS wild_focus(WildEngine *engine, WildNode *window, long lock);

/* Binds a code, which is a raw key or another WILD_CODE_ number, to the name of an action, in place of any earlier
   name. An `action` of 0 removes the binding. The name is not copied, so it must last while it is bound. Returns
   WILD_OK, or WILD_ERROR_MEMORY if WILD_MOST_BINDINGS other codes are bound. */
long WILD_STACK_ARGS wild_bind(WildEngine *engine, long code, const char *action);

/* Sets the node that the player controls, and the actor that carries out the player's actions on it. A `node` of 0
   keeps the present one, which at first is the World's `player`. An `actor` of 0 has the actions ignored. Returns the
   controlled node, or 0 if there is none. */
WildNode *WILD_STACK_ARGS wild_control(WildEngine *engine, WildNode *node, WildActor actor);

#ifdef __cplusplus
}
#endif
#endif
