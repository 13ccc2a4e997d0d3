// Chunky-to-planar conversion and its reverse, one bit at a time.
#include "picture/bitplanes.hpp"

#include <bit>

namespace wild {
namespace {

constexpr std::size_t pixels_per_byte = 8;

/// The number of the bit, within its byte, that belongs to the pixel in column x.
std::size_t bit_for_column(std::size_t x) {
    return pixels_per_byte - 1 - x % pixels_per_byte;
}

} // namespace

std::size_t BitplaneLayout::row_offset(std::size_t y, std::size_t plane) const {
    if (is_interleaved)
        return (y * depth + plane) * row_size();
    const std::size_t frame = y / frame_height;
    const std::size_t earlier_planes = frame * depth + plane;
    return (earlier_planes * frame_height + y % frame_height) * row_size();
}

std::uint8_t depth_for_colors(std::size_t color_count) {
    const std::size_t highest_slot = std::max<std::size_t>(color_count, 2) - 1;
    return static_cast<std::uint8_t>(std::bit_width(highest_slot));
}

Bytes encode_bitplanes(const BitplaneLayout& layout, std::span<const std::uint32_t> values) {
    Bytes bytes(layout.size());
    for (std::size_t y = 0; y < layout.height; ++y) {
        const auto row = values.subspan(y * layout.width, layout.width);
        for (std::size_t plane = 0; plane < layout.depth; ++plane) {
            const std::size_t offset = layout.row_offset(y, plane);
            for (std::size_t x = 0; x < layout.width; ++x) {
                const std::uint32_t bit = (row[x] >> plane) & 1U;
                bytes[offset + x / pixels_per_byte] |= static_cast<std::uint8_t>(bit << bit_for_column(x));
            }
        }
    }
    return bytes;
}

std::vector<std::uint32_t> decode_bitplane_row(const BitplaneLayout& layout, ByteSpan bytes, std::size_t y,
                                               std::size_t first_plane, std::size_t plane_count) {
    std::vector<std::uint32_t> row(layout.width);
    for (std::size_t plane = 0; plane < plane_count; ++plane) {
        const std::size_t offset = layout.row_offset(y, first_plane + plane);
        for (std::size_t x = 0; x < layout.width; ++x) {
            const std::uint32_t byte = bytes[offset + x / pixels_per_byte];
            const std::uint32_t bit = (byte >> bit_for_column(x)) & 1U;
            row[x] |= bit << plane;
        }
    }
    return row;
}

} // namespace wild
