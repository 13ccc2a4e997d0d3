// How an *extension*, such as the renderer or a layer, plugs into the core. The core calls one only through these
// records, so a program links an extension only if it calls that itself.
#pragma once

#include <wild_engine.h>

namespace wild::engine {

struct Event;

/// Hears of changes to the tree. An engine can have many, which hear in the order in which they were added.
/// Each hook may be null.
struct Listener {
    Listener* next;
    /// A new node is in the tree, with its parent. Only those are announced that may have something to start: a script,
    /// an action that plays, a friend in another file, or a parent that is not their holder.
    void (*on_start)(WildNode& node);
    /// A node is no longer alive. Its memory lasts at least until this returns.
    void (*on_delete)(WildNode& node);
    /// The game has ended, and its nodes are deleted.
    void (*on_clear)(WildEngine& engine);
};

/// The listener must last as long as the engine. Adding it a second time does nothing.
void add_listener(WildEngine& engine, Listener& listener);

/// Takes charge of a world whose nodes are not all in the tree at once. An engine has at most one.
struct Manager {
    /// Queues an event that has been posted from outside its node's arena. The core does not put those on its clock.
    void (*route)(WildEngine& engine, Event& event);
    /// Fires an event that has no node, or is of one of the manager's own kinds.
    void (*deliver)(WildEngine& engine, const Event& event);
    /// Does the work of cancel_steps() for the events and motions that are not on the engine's clock.
    void (*cancel)(WildEngine& engine, const WildNode* action);
    /// Does the work of wild_new_game().
    long (*new_game)(WildEngine& engine);
    /// Does the work of deleting the World.
    void (*end_game)(WildEngine& engine);
};

} // namespace wild::engine
