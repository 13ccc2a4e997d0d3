/* Calls between a game and its scripts. Part of wild_engine.h. docs/scripts.md describes the language.

   These functions need an engine that was started as a world (wild_world.h), and wild_use_scripts must come first. A
   script that goes wrong is stopped, and wild_fault then has WILD_ERROR_SCRIPT. */
#ifndef WILD_SCRIPTS_H
#define WILD_SCRIPTS_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Has the scene's scripts run. Call it before wild_new_game or wild_restore. `hook` gets the scripts' calls of `extern`
   functions. If it is 0, those calls do nothing and give 0. */
void WILD_STACK_ARGS wild_use_scripts(WildEngine *engine, WildExtern hook);

/* Returns the message that calls the methods with this name, for wild_tell and wild_command, or 0 if the scripts do not
   know the name. */
long WILD_STACK_ARGS wild_message(const WildEngine *engine, const char *name);

/* Runs a method of a node's script at once. The method may have one parameter, which gets `value`. Returns the method's
   result, or 0 if the node has no such method or the script was stopped. */
long WILD_STACK_ARGS wild_call_method(WildNode *node, const char *name, long value);

/* A WildActor to pass to wild_control. It calls the method that has the action's name, with the amount as its value. */
void WILD_STACK_ARGS wild_script_actor(WildNode *node, const char *action, long amount);

/* Returns the text that an argument of a WildExtern stands for, or "" if the argument is out of range. The text lies in
   the loaded file. */
const char *WILD_STACK_ARGS wild_text(const WildEngine *engine, long argument);

#ifdef __cplusplus
}
#endif
#endif
