// Checks a texture's settings, cuts its picture into frames, and stores the pixels either indexed or in true colour.
#include "front/resolve/texture.hpp"

#include "front/resolve/palette.hpp"
#include "picture/pixels.hpp"

namespace wild {
namespace {

constexpr std::uint8_t most_bitplanes = 8;

/// How a texture's pixels are to be stored.
struct TextureSettings {
    std::uint8_t layout = 0; ///< One of the format's `layout_` numbers.
    Bank bank = Bank::Any;
    bool has_mask = false;
    bool remap = false; ///< An indexed picture is matched to the scene's palette, instead of keeping its own.
};

/// A picture whose frames are stacked from top to bottom.
struct FrameStack {
    Picture picture;
    std::uint32_t frame_height;

    std::uint32_t frame_count() const { return picture.height / frame_height; }
};

std::uint8_t parse_texture_layout(Text text) {
    // The words are in the order of the format's `layout_` numbers.
    return static_cast<std::uint8_t>(parse_choice(text, "argb chunky planes interleaved"));
}

TextureSettings read_texture_settings(const FieldSet& fields, const Picture& picture) {
    TextureSettings settings;
    const auto default_layout = static_cast<std::uint8_t>(picture.raw ? format::layout_argb : format::layout_chunky);
    settings.layout = fields.read("layout", parse_texture_layout).value_or(default_layout);

    // The blitter can reach only chip memory, so bitplanes go there by default.
    const bool has_bitplanes = settings.layout >= format::layout_planes;
    settings.bank = fields.read_bool("chip").value_or(has_bitplanes) ? Bank::Chip : Bank::Any;
    settings.has_mask = fields.read_bool("mask").value_or(false);
    settings.remap = fields.read_bool("remap").value_or(false);
    return settings;
}

/// Cuts the picture into frames of the width and height in `text`.
FrameStack cut_into_frames(const Picture& picture, Text text) {
    const std::vector<std::string_view> items = split_items(text.value);
    if (items.size() != 2)
        throw Problem(fmt::format("{} is not a width and a height", quote(text.value)), "write it like '16 16'");
    const glm::uvec2 size(parse_integer({items[0], text.dialect}, Kind::U16),
                          parse_integer({items[1], text.dialect}, Kind::U16));
    return {.picture = stack_frames(picture, size.x, size.y), .frame_height = size.y};
}

/// Without the field `frame`, the whole picture is one frame.
FrameStack read_texture_frames(const FieldSet& fields, const Picture& picture) {
    std::optional<FrameStack> frames = fields.read("frame", [&](Text text) { return cut_into_frames(picture, text); });
    if (frames)
        return std::move(*frames);
    return {.picture = picture, .frame_height = picture.height};
}

/// Checks the fields that have a meaning only for pixels that index a palette.
void check_indexed_settings(const FieldSet& fields, const TextureSettings& settings, Report& report) {
    const std::optional<std::int64_t> depth = fields.read_integer("depth");
    if (depth && (*depth < 1 || *depth > most_bitplanes))
        report.error(fields.find("depth")->at(), fmt::format("depth: {} is outside 1 to {}", *depth, most_bitplanes));

    if (settings.layout != format::layout_argb)
        return;
    for (const char* const word : {"depth", "dither", "mask", "remap"}) {
        if (const FieldValue* const value = fields.find(word)) {
            report.error(value->at(), fmt::format("'{}' is for a picture with a palette, and the layout is argb", word),
                         "choose another layout");
        }
    }
}

/// In UTF-8, each byte starts a character unless its top two bits are 10.
bool starts_utf8_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// A font needs a frame for each character in its `glyphs`.
void check_glyph_count(const FieldSet& fields, const FrameStack& frames, Report& report) {
    const FieldValue* const glyphs = fields.find("glyphs");
    if (glyphs == nullptr)
        return;
    const auto count = static_cast<std::size_t>(std::ranges::count_if(glyphs->field->value, starts_utf8_character));
    if (count > frames.frame_count()) {
        report.error(glyphs->at(), fmt::format("there are {} glyphs, but only {} frames", count, frames.frame_count()),
                     "give the size of a glyph as 'frame'");
    }
}

/// In an indexed picture with no transparency of its own, colour 0 becomes clear.
void make_slot_zero_clear(Picture& picture) {
    if (!std::ranges::all_of(picture.pixels, is_opaque))
        return;
    for (std::size_t i = 0; i < picture.slots.size(); ++i) {
        if (picture.slots[i] == 0)
            picture.pixels[i] &= ~opaque_alpha;
    }
}

void adjust_transparency(Picture& picture, const TextureSettings& settings, bool is_headerless) {
    if (settings.has_mask) {
        make_slot_zero_clear(picture);
    } else if (is_headerless && settings.layout != format::layout_argb) {
        // Most .chu24 files leave their alpha at 0 without meaning to be clear.
        for (std::uint32_t& pixel : picture.pixels)
            pixel |= opaque_alpha;
    }
}

void store_texture_layout(Graph& graph, ObjectIndex texture, const FrameStack& frames,
                          const TextureSettings& settings) {
    const auto set_word = [&](Tag tag, std::uint32_t number) {
        graph.set(texture, tag, bytes_of(format::U16{static_cast<std::uint16_t>(number)}));
    };
    set_word(tag::Width, frames.picture.width);
    set_word(tag::Height, frames.frame_height);
    set_word(tag::Frames, frames.frame_count());
    graph.set(texture, tag::Layout, bytes_of(settings.layout));
    // The mask is empty until `store_pixels` fills it in.
    if (settings.has_mask)
        graph.set(texture, tag::Mask, ByteSpan());
}

void store_true_color(Graph& graph, ObjectIndex texture, const Picture& picture, Bank bank) {
    const std::vector<format::U32> big_endian_pixels(picture.pixels.begin(), picture.pixels.end());
    graph.set(texture, tag::TrueImage, bytes_of(big_endian_pixels), bank);
}

/// Stores an indexed picture, with as much of its own palette as its bitplanes can index.
void store_with_own_palette(Graph& graph, ObjectIndex texture, const Picture& picture, Bank bank) {
    store_pixels(graph, texture, picture, picture.palette.size(), bank);
    const std::uint8_t bitplanes = graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(most_bitplanes);
    const std::size_t color_count = std::min(picture.palette.size(), std::size_t{1} << bitplanes);
    set_palette_attribute(graph, texture, std::span(picture.palette).first(color_count));
}

} // namespace

const Picture* read_texture_picture(Assets& assets, const SceneObject& texture, const FieldSet& fields) {
    if (const ImportedData* const imported = texture.base().node->imported)
        return imported->picture;
    const ExpectedPictureSize size{.width = static_cast<std::uint32_t>(fields.read_integer("width").value_or(0)),
                                   .height = static_cast<std::uint32_t>(fields.read_integer("height").value_or(0))};
    return assets.read_image(fields, size);
}

void read_texture(ResolveContext& context, const SceneObject& texture, const FieldSet& fields) {
    const Picture* const source = read_texture_picture(context.assets, texture, fields);
    if (source == nullptr)
        return;

    Report& report = context.report;
    const std::size_t errors_before = report.errors();
    const TextureSettings settings = read_texture_settings(fields, *source);
    FrameStack frames = read_texture_frames(fields, *source);
    check_indexed_settings(fields, settings, report);
    if (report.errors() != errors_before)
        return;
    check_glyph_count(fields, frames, report);

    Graph& graph = context.graph;
    adjust_transparency(frames.picture, settings, source->raw);
    store_texture_layout(graph, texture.index, frames, settings);
    const bool is_indexed = !source->slots.empty();
    const bool keeps_own_palette = is_indexed && !settings.remap && settings.layout != format::layout_argb;
    if (keeps_own_palette)
        report.attempt(fields.at(),
                       [&] { store_with_own_palette(graph, texture.index, frames.picture, settings.bank); });
    else
        store_true_color(graph, texture.index, frames.picture, settings.bank);
}

} // namespace wild
