// Pictures and palettes in memory, and the readers and writers of their file formats. Every reader throws a Problem if
// its bytes are damaged or in another format.
#pragma once

#include "picture/color.hpp"

#include <wild/bytes.hpp>

#include <glm/vec2.hpp>

namespace wild {

/// The alpha byte of a fully opaque pixel.
inline constexpr std::uint32_t opaque_alpha = 0xff000000;

/// A slot, which is an index into a palette, is one byte.
inline constexpr std::size_t palette_slot_limit = 256;

/// The Amiga has no partial transparency, so a pixel counts as opaque if its alpha is a half or more.
inline bool is_opaque(std::uint32_t pixel) {
    constexpr std::uint32_t half_opaque = 0x80000000;
    return pixel >= half_opaque;
}

/// A bitmap in true colour. An indexed picture also has its palette, and each pixel's slot in that palette.
struct Picture {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<std::uint32_t> pixels{}; ///< As $AARRGGBB, row by row from the top.
    Bytes slots{};                       ///< One for each pixel, or none if the picture is not indexed.
    std::vector<Rgb> palette{};
    bool raw = false; ///< Whether it came from a .chu24 file, which has no header.

    /// The pixel that covers a position, which is measured in pixels. The picture repeats in both directions.
    std::uint32_t at(const glm::dvec2& position) const;
};

/// A picture whose pixels are all 0. Throws a Problem if the size is zero or too large.
Picture blank_picture(std::size_t width, std::size_t height);

/// A grey checkerboard to stand in for a missing picture. A width or height of 0 gets a default.
Picture placeholder_picture(std::uint32_t width, std::uint32_t height);

/// Sixteen greys to stand in for a missing palette.
std::vector<Rgb> placeholder_palette();

/// The mean colour within a convex polygon, whose corners are measured in pixels.
Linear mean_color(const Picture& picture, std::span<const glm::dvec2> polygon);

/// Whether transparency follows from a pixel's slot: that is, no slot is used by both opaque and transparent pixels.
bool has_alpha_by_slot(const Picture& picture);

/// Reads PNG, IFF ILBM, JPEG, BMP or TGA. It tells them apart by their contents.
Picture read_picture(ByteSpan bytes);

/// Reads a texture of the 1999 WILD engine, which is four bytes of ARGB for each pixel and no header. A width or height
/// of 0 is worked out from the size of the file. If both are 0, the picture is taken to be square.
Picture read_chu24(ByteSpan bytes, std::uint32_t width, std::uint32_t height);

/// Reads from 1 to 256 colours from GIMP's .gpl, JASC's .pal, WILD's .pal, or a PNG or ILBM picture.
std::vector<Rgb> read_palette(ByteSpan bytes);

bool has_png_signature(ByteSpan bytes);
Picture read_png(ByteSpan bytes);

/// Writes an indexed PNG if the picture has slots, and then has_alpha_by_slot() must be true. Otherwise it writes RGBA.
Bytes write_png(const Picture& picture);

Picture read_ilbm(ByteSpan bytes);

/// Reads only the colours that an ILBM file lists, of which there may be none. The file does not need to have pixels.
std::vector<Rgb> read_ilbm_color_map(ByteSpan bytes);

/// Writes an indexed picture as an uncompressed ILBM with a mask plane.
Bytes write_ilbm(const Picture& picture);

} // namespace wild
