#include "front/resolve/colors.hpp"

#include "picture/pixels.hpp"

namespace wild {
namespace {

/// With no transparency of its own, an indexed picture's colour 0 is clear.
void make_mask(Picture& picture) {
    if (!std::ranges::all_of(picture.pixels, is_opaque))
        return;
    for (std::size_t i = 0; i < picture.slots.size(); ++i)
        if (picture.slots[i] == 0)
            picture.pixels[i] &= ~opaque;
}

format::U16 word(std::size_t number) {
    return static_cast<std::uint16_t>(number);
}

std::size_t characters(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }));
}

bool store_palette(Graph& graph, ObjectIndex owner, const Record& record, Assets& assets) {
    const auto palette = assets.palette(record);
    if (palette)
        graph.set(owner, tag::Palette, bytes_of(std::vector<format::U32>(palette->begin(), palette->end())));
    return palette.has_value();
}

} // namespace

void read_palette(Graph& graph, const Element& scene, const Record& record, Assets& assets, const Schema& schema,
                  Report& report) {
    std::map<std::uint32_t, Rgb> locks;
    std::optional<Location> computed;
    const auto lock = [&](std::uint32_t slot, Rgb color) {
        if (slot > UINT8_MAX || !locks.emplace(slot, color).second)
            throw Problem(fmt::format("slot {} is {}", slot, slot > UINT8_MAX ? "past the last one" : "locked twice"));
        return true;
    };
    record.read("background", [&](Text text) { return lock(0, parse_color(text)); });
    for_each_entry(scene, schema, report, [&](const Record& entry) {
        computed = entry.at();
        entry.require("slot");
        auto slot = static_cast<std::uint32_t>(entry.integer("slot").value_or(0));
        entry.read(entry.require("colors"), [&](Text text) {
            for (const std::string_view item : split_items(text.value))
                lock(slot++, parse_color({item, text.dialect}));
            return true;
        });
    });
    for (const char* name : {"colors", "background"})
        if (const Given* given = record.find(name))
            computed = given->at();
    if (computed && record.find("palette") != nullptr)
        report.error(*computed, "this is for a computed palette, and the scene's is given whole",
                     "remove one of the two");

    Bytes bytes;
    for (const auto& [slot, color] : locks)
        put(bytes, format::U32{slot << 24U | color});
    if (!bytes.empty())
        graph.set(scene.object, tag::Locks, bytes);
    store_palette(graph, scene.object, record, assets);
}

void read_level(Graph& graph, ObjectIndex arena, const Record& record, Assets& assets) {
    if (store_palette(graph, arena, record, assets))
        graph.set(arena, tag::OwnPalette, bytes_of(std::uint8_t{1}));
}

void read_texture(Graph& graph, ObjectIndex texture, const Record& record, const Picture& source, Report& report) {
    const std::size_t errors = report.errors();
    const std::size_t layout =
        record.read("layout", [](Text text) { return parse_choice(text, "argb chunky planes interleaved"); })
            .value_or(source.raw ? format::layout_argb : format::layout_chunky);
    const Bank bank =
        record.read("chip", parse_bool).value_or(layout >= format::layout_planes) ? Bank::Chip : Bank::Any;
    const bool masked = record.read("mask", parse_bool).value_or(false);
    const bool keeps_slots = !record.read("remap", parse_bool).value_or(false) && !source.slots.empty();
    std::uint32_t height = source.height;
    Picture picture =
        record
            .read("frame",
                  [&](Text text) {
                      const auto sizes = split_items(text.value);
                      if (sizes.size() != 2)
                          throw Problem(fmt::format("{} is not a width and a height", quote(text.value)),
                                        "write it like '16 16'");
                      const auto size = [&](std::size_t i) {
                          return static_cast<std::uint32_t>(parse_integer({sizes[i], text.dialect}, Kind::U16));
                      };
                      return stack_frames(source, size(0), height = size(1));
                  })
            .value_or(source);
    if (const auto depth = record.integer("depth"); depth && (depth < 1 || depth > 8))
        report.error(record.find("depth")->at(), fmt::format("depth: {} is outside 1 to 8", *depth));
    for (const char* name : {"depth", "dither", "mask", "remap"})
        if (const Given* given = record.find(name); given != nullptr && layout == format::layout_argb)
            report.error(given->at(), fmt::format("'{}' is for a picture with a palette, and the layout is argb", name),
                         "choose another layout");
    if (report.errors() != errors)
        return;
    if (const Given* glyphs = record.find("glyphs");
        glyphs != nullptr && characters(glyphs->field->value) > picture.height / height)
        report.error(glyphs->at(),
                     fmt::format("there are {} glyphs, but only {} frames", characters(glyphs->field->value),
                                 picture.height / height),
                     "give the size of a glyph as 'frame'");

    graph.set(texture, tag::Width, bytes_of(word(picture.width)));
    graph.set(texture, tag::Height, bytes_of(word(height)));
    graph.set(texture, tag::Frames, bytes_of(word(picture.height / height)));
    graph.set(texture, tag::Layout, bytes_of(static_cast<std::uint8_t>(layout)));
    if (source.raw && layout != format::layout_argb && !masked) // such files mostly leave their alpha at 0
        for (std::uint32_t& pixel : picture.pixels)
            pixel |= opaque;
    if (masked) {
        make_mask(picture);
        graph.set(texture, tag::Mask, ByteSpan());
    }
    if (layout == format::layout_argb || !keeps_slots)
        return graph.set(texture, tag::TrueImage,
                         bytes_of(std::vector<format::U32>(picture.pixels.begin(), picture.pixels.end())), bank);
    report.attempt(record.at(), [&] {
        store_pixels(graph, texture, picture, picture.palette.size(), bank);
        picture.palette.resize(
            std::min(picture.palette.size(),
                     std::size_t{1} << graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(8)));
        graph.set(texture, tag::Palette,
                  bytes_of(std::vector<format::U32>(picture.palette.begin(), picture.palette.end())));
    });
}

} // namespace wild
