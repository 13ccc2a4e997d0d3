// The script layer's state. The other layers use this header to give scripts their built-in functions.
#pragma once

#include "layers/streaming/world.hpp"

#include <wild/format/script.hpp>

namespace wild::engine {

/// Runs one of a layer's built-in functions for the script of `self`. `nodes` has those arguments that are objects.
using NativeHook = Long (*)(script::Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments);

struct ScriptLayer {
    static constexpr LayerId id = LayerId::Script;

    std::span<const format::U16> code;
    WildExtern on_extern;
    Long depth;                        ///< How many interpreters are running, one within the other.
    std::array<NativeHook, 4> natives; ///< By script::Layer. A layer that is not in use has none.
    Listener listener;
};

/// What a node keeps for its script, besides the properties in its `values`.
struct ScriptState {
    static constexpr std::size_t first_long = 1;

    Long definition; ///< The address of its script's definition, or 0.
    Long resume_at;  ///< Where its mode goes on.
    Long mode_count; ///< How many modes it has begun, which tells the wake-up of an earlier one apart.
    Long seed;       ///< Of its random numbers.
};

/// The node must have a state.
[[gnu::always_inline]] inline ScriptState& script_state(const WildNode& node) {
    return known_state(node)->record<ScriptState>();
}

inline void set_natives(WildEngine& engine, script::Layer layer, NativeHook hook) {
    layer_of<ScriptLayer>(engine).natives[raw(layer)] = hook;
}

} // namespace wild::engine
