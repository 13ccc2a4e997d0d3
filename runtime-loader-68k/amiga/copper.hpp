// The copper list that shows one buffer of a display.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace wild::amiga {

inline constexpr std::int16_t screen_width = 320;
inline constexpr std::int16_t pal_lines = 256;
inline constexpr std::int16_t ntsc_lines = 200;

/// More colours than this need the AGA chips.
inline constexpr std::size_t ocs_colors = 32;

/// Where a bitmap shows.
struct Raster {
    std::int16_t width; ///< A narrower picture than `screen_width` is centred.
    std::int16_t height;
    std::int16_t depth;
    std::int16_t first_line; ///< As the beam counts.
    std::int16_t lines;      ///< If these are more or fewer than its rows, some rows are repeated or left out.
    bool is_aga;

    /// The line, from the first, on which a row begins.
    std::int16_t line_of(std::int16_t row) const;
};

/// The colour of slot 0 from one line on.
struct Band {
    std::int16_t line;   ///< From the raster's first.
    std::uint16_t color; ///< As $0RGB.
};

/// From the sky down to the horizon, then the ground, and the palette's own colour above and below the window.
inline constexpr std::size_t sky_shades = 16;
inline constexpr std::size_t most_bands = sky_shades + 3;

/// It must lie in chip memory. Its start sets the display up for a frame, and its rest changes that from line to line.
class CopperList {
public:
    /// The bytes that a list takes.
    static std::int32_t size(const Raster& raster, std::size_t colors);

    /// `planes` are interleaved, and `palette` has longs $00RRGGBB. The empty sprite is for the seven besides the
    /// pointer.
    void write(const Raster& raster, const std::uint8_t* planes, std::span<const std::uint32_t> palette,
               const void* pointer_sprite, const void* empty_sprite);

    /// Writes the list's rest again. The bands must be in the order of their lines.
    void set_bands(const Raster& raster, std::span<const Band> bands);

    std::uint16_t* instructions() { return reinterpret_cast<std::uint16_t*>(this + 1); }

private:
    std::uint16_t* rest_;
};

/// The top four bits of each channel of $00RRGGBB, as $0RGB.
constexpr std::uint16_t to_12_bits(std::uint32_t color) {
    return static_cast<std::uint16_t>((color >> 12U & 0xf00U) | (color >> 8U & 0xf0U) | (color >> 4U & 0xfU));
}

} // namespace wild::amiga
