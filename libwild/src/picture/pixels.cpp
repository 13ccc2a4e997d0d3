#include "pixels.hpp"

#include "../base/problem.hpp"

namespace wild {
namespace {

/// `bits` gives a pixel's bit for each plane. Rows are whole words, as the blitter needs.
template <class Bits>
Bytes to_planes(const Picture& picture, std::size_t frame_height, std::size_t depth, bool interleaved,
                const Bits& bits) {
    const std::size_t row_bytes = round_up(picture.width, 16) / 8;
    Bytes out(row_bytes * depth * picture.height);
    for (std::size_t y = 0; y < picture.height; ++y) {
        for (std::size_t plane = 0; plane < depth; ++plane) {
            const std::size_t row =
                interleaved ? y * depth + plane : (y / frame_height * depth + plane) * frame_height + y % frame_height;
            for (std::size_t x = 0; x < picture.width; ++x)
                out[row * row_bytes + x / 8] |=
                    static_cast<std::uint8_t>((bits(y * picture.width + x) >> plane & 1U) << (7 - x % 8));
        }
    }
    return out;
}

} // namespace

Picture stack_frames(const Picture& picture, std::uint32_t width, std::uint32_t height) {
    if (width == 0 || height == 0 || picture.width % width != 0 || picture.height % height != 0)
        throw Problem(fmt::format("frames of {} by {} do not fill the picture's {} by {} pixels", width, height,
                                  picture.width, picture.height));
    Picture stack = picture;
    const std::size_t columns = picture.width / width;
    stack.width = width;
    stack.height = static_cast<std::uint32_t>(columns * picture.height);
    if (stack.height / height > UINT16_MAX)
        throw Problem(fmt::format("{} frames are over the limit of 65535", stack.height / height));
    for (std::size_t i = 0; i < stack.pixels.size(); ++i) {
        const std::size_t frame = i / width / height;
        const std::size_t from =
            (frame / columns * height + i / width % height) * picture.width + frame % columns * width + i % width;
        stack.pixels[i] = picture.pixels[from];
        if (!stack.slots.empty())
            stack.slots[i] = picture.slots[from];
    }
    return stack;
}

void store_pixels(Graph& graph, ObjectIndex texture, const Picture& picture, std::size_t colors, Bank bank) {
    const std::uint32_t layout = graph.attribute_as<std::uint8_t>(texture, tag::Layout).value_or(format::layout_chunky);
    const std::size_t height = graph.attribute_as<format::U16>(texture, tag::Height).value_or(1);
    const auto depth = graph.attribute_as<std::uint8_t>(texture, tag::Depth)
                           .value_or(std::bit_width(std::max<std::size_t>(colors, 2) - 1));
    if (const std::uint32_t highest = std::ranges::max(picture.slots); highest >> depth != 0)
        throw Problem(fmt::format("the picture uses slot {}, which {} bitplanes cannot hold", highest, depth),
                      "give it more depth, or remap it");
    const bool interleaved = layout == format::layout_interleaved;
    graph.remove(texture, tag::TrueImage);
    graph.remove(texture, tag::Dither);
    graph.set(texture, tag::Depth, bytes_of(depth));
    graph.set(texture, tag::Pixels,
              layout == format::layout_chunky
                  ? picture.slots
                  : to_planes(picture, height, depth, interleaved,
                              [&](std::size_t i) { return std::uint32_t{picture.slots[i]}; }),
              bank);
    if (graph.attribute(texture, tag::Mask))
        graph.set(texture, tag::Mask,
                  to_planes(picture, height, interleaved ? depth : 1, interleaved,
                            [&](std::size_t i) { return is_opaque(picture.pixels[i]) ? 0xffU : 0; }),
                  bank);
}

} // namespace wild
