// The state of the input: where it goes, and which actions its codes stand for.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild_engine.h>

namespace wild::engine {

/// Gives a key, a button or an axis of the mouse the name of an action.
struct Binding {
    const char* action; ///< Null while this entry is free.
    Long code;
};

struct Input {
    WildSpot pointer;
    WildNode* pointed; ///< The window under the pointer.
    WildNode* focus;   ///< The window that gets the keys.
    bool is_focus_locked;

    // The virtual player calls `actor` with `controlled` for each action.
    WildNode* controlled;
    WildActor actor;
    std::array<Binding, WILD_MOST_BINDINGS> bindings;
};

} // namespace wild::engine
