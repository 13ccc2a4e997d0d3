/* The tree of nodes. Part of wild_engine.h.

   The root is the World. It holds the node Windows, the node Player with its Camera, and then the scene's objects. A
   node has two links upwards. Its holder has it as a child: paths follow holders, and so does deleting. Its Parent is
   the node whose frame it moves with, which is the holder unless the scene names another.

   A name that a game gives a node is copied. It must have at most WILD_LONGEST_NAME bytes and no dot, and differ from
   the names of the node's brothers. Any number of brothers may have the name "", which no path finds. */
#ifndef WILD_TREE_H
#define WILD_TREE_H

#include "wild_engine_tables.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Finding nodes. */

/* Returns the World, which lasts as long as the engine. */
WildNode *WILD_STACK_ARGS wild_world(const WildEngine *engine);

/* Returns Player.Camera, which lasts as long as the engine. Each game starts with it at the scene's camera. */
WildNode *WILD_STACK_ARGS wild_camera(const WildEngine *engine);

/* Returns a node's first child, or 0 if it has none. */
WildNode *WILD_STACK_ARGS wild_node_child(const WildNode *node);

/* Returns the next child of a node's holder, or 0 if the node is the last. */
WildNode *WILD_STACK_ARGS wild_node_brother(const WildNode *node);

/* Returns the node at a dotted path whose first name is that of a child of `from`, or 0 if there is none. */
WildNode *WILD_STACK_ARGS wild_node_find(WildNode *from, const char *path);

/* Making and deleting nodes. */

/* Adds an empty node as the last child of `holder`, at the origin of the holder's frame. `name` may be 0 for none.
   Returns the node, or 0 if the engine has no free node, the name is not allowed or the holder has been deleted. */
WildNode *WILD_STACK_ARGS wild_node_add(WildNode *holder, const char *name);

/* Makes nodes from an object and all that it holds, as the last child of `holder`, and starts their scripts and the
   actions that have `play`. With a `name` of 0, the copy has the prototype's name. The prototype's file must stay
   loaded while the copy exists. Returns the new node. Returns 0, having made nothing:
   - for the reasons that wild_node_add does;
   - for an object that is never a node of its own, such as a Scene, a World, a Shell or a Move;
   - for an object in the file of a streamed piece that the holder is not in, since that could be unloaded. */
WildNode *WILD_STACK_ARGS wild_node_spawn(WildNode *holder, const WildObject *prototype, const char *name);

/* Deletes a node and all that it holds, with their events and running moves, and takes them out of every layer. A node
   that had one of them as its Parent stays where it is, and a window that had one as its camera is left with none. Any
   hook may delete any node, even its own: the memory is not used again until the outermost hook has returned.

   Windows, Player and Camera cannot be deleted. Deleting the World ends the game: it leaves the tree with only those
   three, until wild_new_game. From within a hook, deleting the World does nothing. */
void WILD_STACK_ARGS wild_node_delete(WildNode *node);

/* A node's properties. */

/* Returns a node's name, or "" if it has none. The text lasts until the node is renamed or deleted. */
const char *WILD_STACK_ARGS wild_node_name(const WildNode *node);

/* Gives a node another name. Returns 1, or 0 if the name is not allowed, and the node then keeps its old one. */
long WILD_STACK_ARGS wild_node_rename(WildNode *node, const char *name);

/* Returns the object that a node was made from, for wild_attribute and wild_friend, or 0 if it was made from none. The
   record lasts as long as the node. */
const WildObject *WILD_STACK_ARGS wild_node_object(const WildNode *node);

/* Returns the address of a pointer that each node keeps for the game, and that is at first 0. It is neither swapped nor
   saved; wild_values are. Leave that of an action alone, since the engine uses it. */
void **WILD_STACK_ARGS wild_node_user(WildNode *node);

/* Hides a node and all that it holds, or shows it again. What is hidden is neither drawn nor collided with. */
void WILD_STACK_ARGS wild_node_hide(WildNode *node, long hidden);

/* A node's frame: its position and its orientation. */

/* Sets a node's position, in whole units in its Parent's frame. */
void WILD_STACK_ARGS wild_node_place(WildNode *node, long x, long y, long z);

/* Sets a node's orientation in its Parent's frame, whatever it was before: a turn about X, then one about Y, then one
   about Z. WILD_ANGLE_TURN is a full turn, and larger or negative angles wrap. */
void WILD_STACK_ARGS wild_node_turn(WildNode *node, long x, long y, long z);

/* Sets both the position and the orientation, in the Parent's frame. The axes must be a rotation, which may be
   mirrored; the engine corrects small errors of rounding. */
void WILD_STACK_ARGS wild_node_set_ref(WildNode *node, const WildRef *ref);

/* Sets *ref to a node's position and orientation in the world's frame, not in its Parent's. */
void WILD_STACK_ARGS wild_node_ref(WildNode *node, WildRef *ref);

#ifdef __cplusplus
}
#endif
#endif
