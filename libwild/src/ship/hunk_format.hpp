// The numbers of the AmigaDOS hunk format. A file is a series of blocks, each of which starts with a long for its type.
#pragma once

#include <cstdint>

namespace wild::hunk_format {

// The types of block. AmigaDOS calls them HUNK_UNIT, HUNK_NAME and so on.
inline constexpr std::uint32_t unit = 0x3e7;    ///< Starts an object file.
inline constexpr std::uint32_t name = 0x3e8;    ///< Names the hunk that follows.
inline constexpr std::uint32_t code = 0x3e9;    ///< The contents of a code hunk.
inline constexpr std::uint32_t data = 0x3ea;    ///< The contents of a data hunk.
inline constexpr std::uint32_t bss = 0x3eb;     ///< The size of a hunk that is cleared.
inline constexpr std::uint32_t reloc32 = 0x3ec; ///< The longs to which the addresses of hunks are added.
inline constexpr std::uint32_t ext = 0x3ef;     ///< The symbols of a hunk in an object file.
inline constexpr std::uint32_t end = 0x3f2;     ///< Ends a hunk.
inline constexpr std::uint32_t header = 0x3f3;  ///< Starts an executable.

/// Asks for chip memory. An executable has it in the hunk's size in the header, and an object in the hunk's type.
inline constexpr std::uint32_t chip_flag = 1U << 30U;
/// EXT_DEF, in the top byte of the length of a symbol's name. It says that the hunk defines the symbol.
inline constexpr std::uint32_t definition_flag = 1U << 24U;

} // namespace wild::hunk_format
