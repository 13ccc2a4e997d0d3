// Pictures and palettes, as they come from files. Each reader throws a Problem for bytes that are not what it reads.
#pragma once

#include "picture/color.hpp"

#include <wild/bytes.hpp>

#include <glm/vec2.hpp>

namespace wild {

inline constexpr std::uint32_t opaque = 0xff000000;

inline bool is_opaque(std::uint32_t pixel) {
    return pixel >> 31U != 0;
}

struct Picture {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<std::uint32_t> pixels{}; ///< $AARRGGBB, rows from the top.
    Bytes slots{};                       ///< For an indexed picture, each pixel's place in the palette.
    std::vector<Rgb> palette{};
    bool raw = false; ///< From a file with no header.

    /// The picture repeats.
    std::uint32_t at(const glm::dvec2& place) const;
};

/// PNG, IFF ILBM, JPEG, or else BMP or TGA.
Picture read_picture(ByteSpan bytes);
/// With `palette_only`, a file with no pixels will do.
Picture read_ilbm(ByteSpan bytes, bool palette_only = false);
Picture read_png(ByteSpan bytes);
/// Indexed if the picture has slots, and then each slot must be clear or opaque wherever it is used.
Bytes write_png(const Picture& picture);
bool has_alpha_by_slot(const Picture& picture);
/// Of a picture with slots. It has a mask plane.
Bytes write_ilbm(const Picture& picture);
/// A picture of this size, once that is within the limits.
Picture blank_picture(std::size_t width, std::size_t height);

/// The 1999 engine's texture: four bytes a pixel and no header. A size of 0 is worked out; both, as a square.
Picture read_chu24(ByteSpan bytes, std::uint32_t width, std::uint32_t height);

/// 1 to 256 colours from GIMP's .gpl, either kind of .pal, or a picture.
std::vector<Rgb> read_palette(ByteSpan bytes);

/// What stands in for a missing file.
Picture placeholder_picture(std::uint32_t width, std::uint32_t height);
std::vector<Rgb> placeholder_palette();

/// The mean colour within a polygon, whose corners are in pixels.
Linear mean_color(const Picture& picture, std::span<const glm::dvec2> polygon);

} // namespace wild
