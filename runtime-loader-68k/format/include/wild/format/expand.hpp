// From the compact layout to the ready one, in place: the twin of loader/expand.s. docs/format.md has the codes.
#pragma once

#include <wild/format/format.hpp>

#include <optional>
#include <span>

namespace wild {

namespace compact {
inline constexpr std::int32_t long_step = -120;  ///< Plus the high byte of a step of 12 bits.
inline constexpr std::int32_t whole_word = -112; ///< A coordinate follows. Higher bytes are steps.
inline constexpr std::uint8_t new_point = 0;
inline constexpr std::uint8_t close = 1;       ///< At a face's start: its flags and colour follow.
inline constexpr std::uint8_t long_code = 192; ///< Plus the high byte of a code of 14 bits.
} // namespace compact

/// Records lie at the end of `room`, and the arrays grow towards them. All members but that are offsets in it.
struct Expansion {
    std::span<std::uint8_t> room;
    std::size_t first; ///< Of the arrays.
    std::size_t written;
    std::size_t read;
};

/// Expands one record. False if it is damaged.
bool expand_mesh(Expansion& state);

/// `room` starts with a compact image of `size` bytes, without its chip bank, whose chunks are sound and whose DATA has
/// its values from offset `bank`. Returns the size of the ready image, or nothing if the records are damaged.
std::optional<std::size_t> expand_meshes(std::span<std::uint8_t> room, std::size_t size, std::size_t bank);

} // namespace wild
