// The copper list that shows one buffer of a display.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace wild::amiga {

inline constexpr std::int16_t screen_width = 320;
inline constexpr std::int16_t screen_height = 256;

/// More colours than this need the AGA chips.
inline constexpr std::size_t ocs_colors = 32;

/// It must lie in chip memory, and has room for a palette of 256 colours.
using CopperList = std::array<std::uint16_t, 1200>;

struct CopperSettings {
    const std::uint8_t* planes; ///< Interleaved.
    std::uint16_t width;        ///< A narrower picture than `screen_width` is centred.
    std::uint16_t depth;
    std::span<const std::uint32_t> palette; ///< As $00RRGGBB.
    const void* pointer_sprite;
    const void* empty_sprite; ///< For the other seven.
};

void write_copper_list(CopperList& list, const CopperSettings& settings);

} // namespace wild::amiga
