// How the optional parts of the runtime plug into the core. The core calls them only through these records, so a
// program links a part only if it calls that part itself.
#pragma once

#include <wild_engine.h>

namespace wild::engine {

struct Event;

/// Hears of changes to the tree. An engine can have many, which hear in the order in which they were added.
/// Each hook may be null.
struct Listener {
    Listener* next;
    /// A node that had `needs_start` is now in the tree, with its parent.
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
    /// Takes over an event that is posted from outside its own calendar, in place of the clock.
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
