// Turns the stored form of textures, data and terrains back into the fields of a source and the files beside it.
#include "analyse/dump/source/decompile.hpp"
#include "analyse/dump/values.hpp"
#include "analyse/queries.hpp"
#include "picture/pixels.hpp"

namespace wild {
namespace {

/// The word that a source has for each value of a texture's LAYOUT, from `layout_argb` to `layout_interleaved`.
constexpr std::array texture_layout_words{"argb", "chunky", "planes", "interleaved"};

bool has_value_in_chip_memory(const Graph& graph, ObjectIndex object) {
    return std::ranges::any_of(graph[object].attributes,
                               [&](const Attribute& attribute) { return graph[attribute.value].bank == Bank::Chip; });
}

/// Adds a picture as a side file, and returns its name. An indexed PNG file gives each colour one opacity, so a picture
/// whose mask does not follow its colours becomes an IFF file, which has a mask of its own.
std::string add_picture_file(SideFiles& side_files, const Picture& picture) {
    if (has_alpha_by_slot(picture))
        return side_files.add(write_png(picture), "png");
    return side_files.add(write_ilbm(picture), "iff");
}

} // namespace

void decompile_texture(SourceElement& element, const Graph& graph, ObjectIndex texture, SideFiles& side_files) {
    Picture picture = load_pixels(graph, texture);
    const bool has_mask = graph.attribute(texture, tag::Mask).has_value();
    // An indexed picture with no palette of its own has been remapped to the scene's.
    const bool is_remapped = !picture.slots.empty() && !graph.attribute(texture, tag::Palette);
    // The mask of an indexed picture with no clear pixel would be made from its colour 0, so it goes in true colour.
    if (is_remapped && has_mask && std::ranges::all_of(picture.pixels, is_opaque))
        picture.slots.clear();
    element.set("image", add_picture_file(side_files, picture));

    const std::size_t layout = graph.attribute_as<std::uint8_t>(texture, tag::Layout).value_or(format::layout_argb);
    element.set("layout", texture_layout_words.at(layout % texture_layout_words.size()));

    // The picture has the frames of an animation one below another.
    const std::uint32_t frames = graph.attribute_as<format::U16>(texture, tag::Frames).value_or(1);
    if (frames > 1)
        element.set("frame", fmt::format("{} {}", picture.width, picture.height / frames));
    if (has_mask)
        element.set("mask", "true");
    if (is_remapped)
        element.set("remap", "true");
    element.set_bool("chip", has_value_in_chip_memory(graph, texture));
}

void decompile_data(SourceElement& element, const Graph& graph, ObjectIndex data, SideFiles& side_files) {
    element.set("file", side_files.add(attribute_or_empty(graph, data, tag::Bytes), "bin"));
    // The bytes must be stored as they are, even if they look packed.
    element.set("unpack", "false");
    element.set_bool("chip", has_value_in_chip_memory(graph, data));
}

void decompile_terrain(SourceElement& element, const Graph& graph, ObjectIndex terrain) {
    // A source gives heights, which go upwards. The file stores Y, which goes downwards.
    std::vector<int> heights;
    for (const std::int16_t y : attribute_entries<format::S16>(graph, terrain, tag::Heights))
        heights.push_back(-y);
    element.set("heights", fmt::format("{}", fmt::join(heights, " ")));

    // Between each two colours stands the height at which the one gives way to the other.
    const auto colors = attribute_entries<format::U32>(graph, terrain, tag::Colors);
    const auto boundaries = attribute_entries<format::S16>(graph, terrain, tag::Bands);
    std::string text;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        text += show_color(colors[i] & ~opaque_alpha);
        if (i < boundaries.size())
            text += fmt::format(" {} ", -boundaries[i]);
    }
    element.set("colors", text);
}

} // namespace wild
