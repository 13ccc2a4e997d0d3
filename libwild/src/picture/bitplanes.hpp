// The Amiga's planar pixel format. Bitplane n holds bit n of every pixel's value, eight pixels to a byte, with the
// leftmost pixel in the highest bit.
#pragma once

#include <wild/bytes.hpp>

namespace wild {

/// Where each bit of a planar picture is. The picture may be several frames of an animation, one below another.
struct BitplaneLayout {
    std::size_t width = 0;
    std::size_t height = 0;       ///< Of all the frames together.
    std::size_t frame_height = 0; ///< Of one frame.
    std::size_t depth = 0;        ///< The number of planes.
    /// If true, each row is stored in all its planes before the next row. If false, each frame is stored as one whole
    /// plane after another.
    bool is_interleaved = false;

    /// The bytes in one row of one plane. Rows are padded to whole 16-bit words, as the blitter needs.
    std::size_t row_size() const { return round_up(width, 16) / 8; }

    /// The bytes in the whole picture.
    std::size_t size() const { return row_size() * depth * height; }

    /// The offset in bytes at which row y of one plane starts.
    std::size_t row_offset(std::size_t y, std::size_t plane) const;
};

/// The number of planes that can hold every slot of a palette. It is at least 1.
std::uint8_t depth_for_colors(std::size_t color_count);

/// Converts one value for each pixel, row by row, into bitplanes. Bits beyond the layout's depth are dropped.
Bytes encode_bitplanes(const BitplaneLayout& layout, std::span<const std::uint32_t> values);

/// Gathers a value for each pixel of row y, from `plane_count` planes that start with `first_plane`. There may be up to
/// 32 of them, and the first gives the lowest bit.
std::vector<std::uint32_t> decode_bitplane_row(const BitplaneLayout& layout, ByteSpan bytes, std::size_t y,
                                               std::size_t first_plane, std::size_t plane_count);

} // namespace wild
