// Expands an image from the compact layout, in which meshes are coded to pack well, to the ready layout that the engine
// uses. It works in place. This is the C++ twin of loader/expand.s, and docs/format.md has the codes.
#pragma once

#include <wild/format/format.hpp>

#include <optional>
#include <span>

namespace wild {

/// The special values among the bytes of a compact mesh.
namespace compact {

/// As a coordinate's first byte, this says that the coordinate follows as a word. A higher signed byte is itself the
/// step from the previous point's coordinate.
inline constexpr std::int32_t whole_word = -112;
/// A first byte below `whole_word` is this plus the high byte of a signed 12-bit step, whose low byte follows.
inline constexpr std::int32_t long_step = -120;

/// The code for the first point that no face has used yet.
inline constexpr std::uint8_t new_point = 0;
/// The code for a new edge back to the face's first point. At a face's start, it says that flags and a colour follow.
inline constexpr std::uint8_t close = 1;
/// A first byte from this value up is this plus the high byte of a 14-bit code, whose low byte follows.
inline constexpr std::uint8_t long_code = 192;

} // namespace compact

/// The progress of an expansion. The compact records lie at the end of `room`, and the expanded arrays grow towards
/// them. The other members are offsets in `room`.
struct Expansion {
    std::span<std::uint8_t> room;
    std::size_t first;   ///< Where the arrays start.
    std::size_t written; ///< Where the arrays end so far.
    std::size_t read;    ///< The next byte of the records.
};

/// Expands the record at `state.read`, whose counts must lie within the room. Returns false if it is damaged.
bool expand_mesh(Expansion& state);

/// Expands all meshes of a compact image, which fills the first `size` bytes of `room` and lacks its chip bank. The
/// image must have passed check_chunks, and `bank` is the offset of the values in its DATA chunk. Returns the size of
/// the ready image, or nothing if the records are damaged.
std::optional<std::size_t> expand_meshes(std::span<std::uint8_t> room, std::size_t size, std::size_t bank);

} // namespace wild
