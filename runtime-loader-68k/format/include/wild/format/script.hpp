// The bytecode of scripts. docs/format.md describes it.
#pragma once

#include <array>
#include <cstdint>

namespace wild::script {

enum class Op : std::uint8_t {
#define WILD_OP(name, ...) name,
#include <wild/format/script.def>
};

enum class Native : std::uint8_t {
#define WILD_NATIVE(name, ...) name,
#include <wild/format/script.def>
};

enum class Layer : std::uint8_t { Script, Collision, Hexes, Rules };

/// Messages that only scripts have, among those of wild_engine.h.
inline constexpr std::uint16_t default_mode = 7;
inline constexpr std::uint16_t resume = 8;

/// In the first word of a definition.
inline constexpr std::uint16_t is_prompt = 0x8000;
/// In the first word of a method, which has its parameters in the low byte and its variables in the high one.
inline constexpr std::uint16_t is_mode = 0xffff;

inline constexpr std::size_t stack_size = 96;
inline constexpr std::size_t deepest_call = 12;
inline constexpr std::int32_t most_steps = 5000;

} // namespace wild::script
