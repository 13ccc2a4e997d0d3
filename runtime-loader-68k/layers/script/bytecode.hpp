// Reads a scene's bytecode, whose layout is under "CODE" in docs/format.md. Addresses count 16-bit words. Each read is
// checked against the code's end, so damaged bytecode gives wrong values but does no harm.
#pragma once

#include "layers/script/script_layer.hpp"

namespace wild::engine::scripts {

using Code = std::span<const format::U16>;

/// No definition or method starts at address 0, so that address stands for none.
inline constexpr Long no_address = 0;

[[gnu::always_inline]] inline const Code& code_of(const WildEngine& engine) {
    return layer_of<ScriptLayer>(engine).code;
}

/// Outside the code, this returns a word that is not a valid operation.
[[gnu::always_inline]] inline std::uint16_t word_at(const Code& code, Long address) {
    constexpr std::uint16_t invalid_word = 0x7fff;
    const auto index = static_cast<std::size_t>(address);
    if (index >= code.size())
        return invalid_word;
    return code[index];
}

/// A long is stored as its high word and then its low word.
[[gnu::always_inline]] inline Long join_words(Long high, Long low) {
    return static_cast<Long>(static_cast<std::uint32_t>(high) << 16U) | low;
}

/// The address of the definition of a node's script, or `no_address`.
[[gnu::always_inline]] inline Long definition_of(const WildNode& node) {
    return known_state(node) != nullptr ? script_state(node).definition : no_address;
}

/// The address of the method or mode with which a node's script answers a message, or `no_address`.
Long find_method(const WildNode& node, Long message);

/// Whether a node's script is prompt, which means that its piece is loaded in time for its events.
[[gnu::always_inline]] inline bool has_prompt_script(const WildNode& node) {
    return known_state(node) != nullptr &&
           (word_at(code_of(*node.engine), script_state(node).definition) & script::is_prompt) != 0;
}

/// Sets properties to the initial values that a definition gives them.
void read_initial_values(const Code& code, Long definition, std::span<WildS32, WILD_VALUES> properties);

} // namespace wild::engine::scripts
