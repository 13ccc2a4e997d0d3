// Encodes a picture as the attributes of a Texture object, checks those attributes, and decodes them again.
#include "picture/pixels.hpp"

#include "picture/bitplanes.hpp"
#include "picture/packed.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

/// The most planes that the Amiga can show.
constexpr std::size_t most_texture_planes = 8;

/// The layout of a texture's bitplanes, as its attributes give it. A missing attribute counts as 0. The dimensions are
/// right for a chunky or an ARGB texture too.
BitplaneLayout stored_layout(const Graph& graph, ObjectIndex texture) {
    const std::size_t frame_height = graph.attribute_as<format::U16>(texture, tag::Height).value_or(0);
    const std::size_t frame_count = graph.attribute_as<format::U16>(texture, tag::Frames).value_or(0);
    return {.width = graph.attribute_as<format::U16>(texture, tag::Width).value_or(0),
            .height = frame_height * frame_count,
            .frame_height = frame_height,
            .depth = graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(0),
            .is_interleaved = graph.attribute_as<std::uint8_t>(texture, tag::Layout) == format::layout_interleaved};
}

/// A mask is a single plane. For an interleaved texture, though, it repeats each row once for every plane of the
/// pixels, so that one blit can draw all the planes.
BitplaneLayout mask_layout_for(const BitplaneLayout& pixel_layout) {
    BitplaneLayout layout = pixel_layout;
    if (!layout.is_interleaved)
        layout.depth = 1;
    return layout;
}

Bytes encode_mask(const Picture& picture, const BitplaneLayout& pixel_layout) {
    constexpr std::uint32_t set_in_all_planes = (1U << most_texture_planes) - 1;
    std::vector<std::uint32_t> values;
    values.reserve(picture.pixels.size());
    for (const std::uint32_t pixel : picture.pixels)
        values.push_back(is_opaque(pixel) ? set_in_all_planes : 0);
    return encode_bitplanes(mask_layout_for(pixel_layout), values);
}

/// The texture's own palette, or else that of the nearest object above it that has one.
std::vector<Rgb> inherited_palette(const Graph& graph, ObjectIndex texture) {
    std::optional<ObjectIndex> owner = texture;
    while (owner && !graph.attribute(*owner, tag::Palette))
        owner = graph[*owner].parent;
    if (!owner)
        return {};
    std::vector<Rgb> palette;
    for (const std::uint32_t entry : records<format::U32>(*graph.attribute(*owner, tag::Palette)))
        palette.push_back(without_alpha(entry));
    return palette;
}

/// The slot of each pixel of a texture that has PIXELS.
Bytes load_slots(const Graph& graph, ObjectIndex texture, const BitplaneLayout& layout) {
    const ByteSpan stored = graph.attribute(texture, tag::Pixels).value_or(ByteSpan());
    if (graph.attribute_as<std::uint8_t>(texture, tag::Layout) == format::layout_chunky)
        return {stored.begin(), stored.end()};
    Bytes slots;
    for (std::size_t y = 0; y < layout.height; ++y) {
        for (const std::uint32_t slot : decode_bitplane_row(layout, stored, y, /*first_plane=*/0, layout.depth))
            slots.push_back(static_cast<std::uint8_t>(slot));
    }
    return slots;
}

/// Makes the pixels transparent wherever a mask has a 0.
void apply_mask(Picture& picture, ByteSpan mask, const BitplaneLayout& mask_layout) {
    for (std::size_t y = 0; y < picture.height; ++y) {
        const auto row = decode_bitplane_row(mask_layout, mask, y, /*first_plane=*/0, /*plane_count=*/1);
        for (std::size_t x = 0; x < picture.width; ++x) {
            std::uint32_t& pixel = picture.pixels[y * picture.width + x];
            if (row[x] == 0)
                pixel = without_alpha(pixel);
        }
    }
}

} // namespace

Picture stack_frames(const Picture& sheet, std::uint32_t frame_width, std::uint32_t frame_height) {
    if (frame_width == 0 || frame_height == 0 || sheet.width % frame_width != 0 || sheet.height % frame_height != 0)
        throw Problem(fmt::format("frames of {} by {} do not fill the picture's {} by {} pixels", frame_width,
                                  frame_height, sheet.width, sheet.height));
    const std::size_t columns = sheet.width / frame_width;
    const std::size_t frame_count = columns * (sheet.height / frame_height);
    if (frame_count > UINT16_MAX)
        throw Problem(fmt::format("{} frames are over the limit of 65535", frame_count));

    // The stack has as many pixels as the sheet, and the same palette.
    Picture stack = sheet;
    stack.width = frame_width;
    stack.height = static_cast<std::uint32_t>(frame_count * frame_height);
    for (std::size_t y = 0; y < stack.height; ++y) {
        const std::size_t frame = y / frame_height;
        const std::size_t sheet_x = frame % columns * frame_width;
        const std::size_t sheet_y = frame / columns * frame_height + y % frame_height;
        const std::size_t from = sheet_y * sheet.width + sheet_x;
        const std::size_t to = y * frame_width;
        std::copy_n(&sheet.pixels[from], frame_width, &stack.pixels[to]);
        if (!sheet.slots.empty())
            std::copy_n(&sheet.slots[from], frame_width, &stack.slots[to]);
    }
    return stack;
}

void store_pixels(Graph& graph, ObjectIndex texture, const Picture& picture, std::size_t color_count, Bank bank) {
    const auto depth = graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(depth_for_colors(color_count));
    const std::uint32_t highest_slot = std::ranges::max(picture.slots);
    if ((highest_slot >> depth) != 0)
        throw Problem(fmt::format("the picture uses slot {}, which {} bitplanes cannot hold", highest_slot, depth),
                      "give it more depth, or remap it");

    const std::uint32_t kind = graph.attribute_as<std::uint8_t>(texture, tag::Layout).value_or(format::layout_chunky);
    const BitplaneLayout layout{.width = picture.width,
                                .height = picture.height,
                                .frame_height = graph.attribute_as<format::U16>(texture, tag::Height).value_or(1),
                                .depth = depth,
                                .is_interleaved = kind == format::layout_interleaved};
    graph.remove(texture, tag::TrueImage);
    graph.remove(texture, tag::Dither);
    graph.set(texture, tag::Depth, bytes_of(depth));
    if (kind == format::layout_chunky) {
        graph.set(texture, tag::Pixels, picture.slots, bank);
    } else {
        const std::vector<std::uint32_t> values(picture.slots.begin(), picture.slots.end());
        graph.set(texture, tag::Pixels, encode_bitplanes(layout, values), bank);
    }
    if (graph.attribute(texture, tag::Mask))
        graph.set(texture, tag::Mask, encode_mask(picture, layout), bank);
}

bool has_valid_pixels(const Graph& graph, ObjectIndex texture) {
    const BitplaneLayout layout = stored_layout(graph, texture);
    const std::size_t pixel_count = layout.width * layout.height;
    if (pixel_count == 0)
        return false;
    if (const auto true_image = graph.attribute(texture, tag::TrueImage))
        return true_image->size() == pixel_count * sizeof(format::U32);

    const auto kind = graph.attribute_as<std::uint8_t>(texture, tag::Layout);
    const bool is_chunky = kind == format::layout_chunky;
    const bool is_planar = kind == format::layout_planes || kind == format::layout_interleaved;
    if (!is_chunky && !is_planar)
        return false;
    if (layout.depth == 0 || layout.depth > most_texture_planes)
        return false;

    const std::size_t expected_size = is_chunky ? pixel_count : layout.size();
    const auto pixels = graph.attribute(texture, tag::Pixels);
    if (!pixels || pixels->size() != expected_size)
        return false;
    const auto mask = graph.attribute(texture, tag::Mask);
    return !mask || mask->size() == mask_layout_for(layout).size();
}

Picture load_pixels(const Graph& graph, ObjectIndex texture) {
    const BitplaneLayout layout = stored_layout(graph, texture);
    Picture picture{.width = static_cast<std::uint32_t>(layout.width),
                    .height = static_cast<std::uint32_t>(layout.height)};
    if (const auto true_image = graph.attribute(texture, tag::TrueImage)) {
        const auto pixels = records<format::U32>(*true_image);
        picture.pixels.assign(pixels.begin(), pixels.end());
        return picture;
    }

    picture.slots = load_slots(graph, texture, layout);
    // A slot that is beyond the end of the palette shows as black.
    picture.palette = inherited_palette(graph, texture);
    const std::size_t slots_in_use = std::size_t{std::ranges::max(picture.slots)} + 1;
    picture.palette.resize(std::clamp(picture.palette.size(), slots_in_use, palette_slot_limit));

    picture.pixels.reserve(picture.slots.size());
    for (const std::uint8_t slot : picture.slots)
        picture.pixels.push_back(opaque_alpha | picture.palette[slot]);
    if (const auto mask = graph.attribute(texture, tag::Mask))
        apply_mask(picture, *mask, mask_layout_for(layout));
    return picture;
}

} // namespace wild
