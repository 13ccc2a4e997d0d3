// The numbers of the bytecode, which the script compiler and the interpreter share. "CODE" in docs/format.md has its
// layout.
#pragma once

#include <array>
#include <cstdint>

namespace wild::script {

/// The operations of the stack machine.
enum class Op : std::uint8_t {
#define WILD_OP(name, ...) name,
#include <wild/format/script.def>
};

/// The built-in functions that scripts can call.
enum class Native : std::uint8_t {
#define WILD_NATIVE(name, ...) name,
#include <wild/format/script.def>
};

/// The layers of the engine that implement built-in functions.
enum class Layer : std::uint8_t { Script, Collision, Hexes, Rules };

// Two messages that only scripts use. Their numbers follow those of WILD_MESSAGE_ in wild_engine.h.
inline constexpr std::uint16_t default_mode = 7; ///< Names the mode that starts after an object's Init method.
inline constexpr std::uint16_t resume = 8;       ///< Has a mode go on after a wait.

/// A flag in the first word of a definition, and in the operand of Op::Send. It says that the object's piece is loaded
/// in time for the object's events.
inline constexpr std::uint16_t is_prompt = 0x8000;
/// The first word of a mode. That of a method counts its parameters in the low byte and its variables in the high one.
inline constexpr std::uint16_t is_mode = 0xffff;

// The limits of one run of the interpreter.
inline constexpr std::size_t stack_size = 96;    ///< Values on the stack.
inline constexpr std::size_t deepest_call = 12;  ///< Calls within calls.
inline constexpr std::int32_t most_steps = 5000; ///< Operations before the run is taken to hang.

} // namespace wild::script
