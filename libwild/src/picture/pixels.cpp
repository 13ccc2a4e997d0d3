#include "picture/pixels.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

std::size_t row_of(std::size_t y, std::size_t plane, std::size_t frame_height, std::size_t depth, bool interleaved) {
    return interleaved ? y * depth + plane : (y / frame_height * depth + plane) * frame_height + y % frame_height;
}

} // namespace

Bytes to_planes(const Picture& picture, std::size_t frame_height, std::size_t depth, bool interleaved,
                const std::function<std::uint32_t(std::size_t)>& bits) {
    const std::size_t row_bytes = round_up(picture.width, 16) / 8;
    Bytes out(row_bytes * depth * picture.height);
    for (std::size_t y = 0; y < picture.height; ++y)
        for (std::size_t x = 0; x < picture.width; ++x)
            for (std::size_t plane = 0, rest = bits(y * picture.width + x); plane < depth; ++plane, rest >>= 1U)
                out[row_of(y, plane, frame_height, depth, interleaved) * row_bytes + x / 8] |=
                    static_cast<std::uint8_t>((rest & 1U) << (7 - x % 8));
    return out;
}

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

bool has_sound_pixels(const Graph& graph, ObjectIndex texture) {
    const auto size = [&](Tag tag) { return graph.attribute(texture, tag).value_or(ByteSpan()).size(); };
    const auto word = [&](Tag tag) -> std::size_t { return graph.attribute_as<format::U16>(texture, tag).value_or(0); };
    const std::size_t layout = graph.attribute_as<std::uint8_t>(texture, tag::Layout).value_or(UINT8_MAX);
    const std::size_t depth = graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(0);
    const std::size_t rows = word(tag::Height) * word(tag::Frames);
    const std::size_t pixels = rows * word(tag::Width);
    const std::size_t plane = rows * round_up(word(tag::Width), 16) / 8;
    if (pixels == 0 || layout > format::layout_interleaved || graph.attribute(texture, tag::TrueImage))
        return pixels != 0 && size(tag::TrueImage) == pixels * sizeof(format::U32);
    return depth >= 1 && depth <= 8 && layout != format::layout_argb &&
           size(tag::Pixels) == (layout == format::layout_chunky ? pixels : plane * depth) &&
           (!graph.attribute(texture, tag::Mask) ||
            size(tag::Mask) == (layout == format::layout_interleaved ? plane * depth : plane));
}

Picture load_pixels(const Graph& graph, ObjectIndex texture) {
    const auto word = [&](Tag tag) -> std::uint32_t {
        return graph.attribute_as<format::U16>(texture, tag).value_or(0);
    };
    const std::size_t height = word(tag::Height);
    Picture picture{word(tag::Width), word(tag::Height) * word(tag::Frames)};
    if (const auto bytes = graph.attribute(texture, tag::TrueImage)) {
        picture.pixels.assign(records<format::U32>(*bytes).begin(), records<format::U32>(*bytes).end());
        return picture;
    }
    std::optional owner = texture;
    while (owner && !graph.attribute(*owner, tag::Palette))
        owner = graph[*owner].parent;
    for (const std::uint32_t color :
         records<format::U32>(graph.attribute(owner.value_or(texture), tag::Palette).value_or(ByteSpan())))
        picture.palette.push_back(color & ~opaque);
    const std::uint32_t layout = graph.attribute_as<std::uint8_t>(texture, tag::Layout).value_or(0);
    const std::size_t depth = graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(0);
    const bool interleaved = layout == format::layout_interleaved;
    const ByteSpan pixels = graph.attribute(texture, tag::Pixels).value_or(ByteSpan());
    const auto mask = graph.attribute(texture, tag::Mask);
    for (std::size_t y = 0; y < picture.height; ++y) {
        for (std::size_t x = 0; x < picture.width; ++x) {
            const auto bit = [&](ByteSpan planes, std::size_t plane, std::size_t count) {
                return std::uint32_t{
                           planes[row_of(y, plane, height, count, interleaved) * round_up(picture.width, 16) / 8 +
                                  x / 8]} >>
                           (7 - x % 8) &
                       1U;
            };
            std::uint32_t slot = layout == format::layout_chunky ? pixels[y * picture.width + x] : 0;
            for (std::size_t plane = 0; layout != format::layout_chunky && plane < depth; ++plane)
                slot |= bit(pixels, plane, depth) << plane;
            picture.palette.resize(std::clamp<std::size_t>(picture.palette.size(), slot + 1, 256));
            picture.slots.push_back(static_cast<std::uint8_t>(slot));
            picture.pixels.push_back(picture.palette[slot] |
                                     (!mask || bit(*mask, 0, interleaved ? depth : 1) != 0 ? opaque : 0));
        }
    }
    return picture;
}

} // namespace wild
