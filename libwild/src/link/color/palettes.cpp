// The stage that assigns colours. The scene has a palette, and so has each arena that is a level. A palette that the
// source does not give is quantized from a weighted histogram of the faces' shades and the textures' pixels.
#include "link/attributes.hpp"
#include "link/color/fog.hpp"
#include "link/color/shade_weights.hpp"
#include "link/color/shades.hpp"
#include "link/color/slot_order.hpp"
#include "link/link.hpp"
#include "picture/pixels.hpp"
#include "picture/quantize.hpp"

#include <unordered_map>

namespace wild {
namespace {

/// What a target can show.
struct PaletteLimits {
    std::string_view machine;
    std::size_t default_size;
    std::size_t largest_size;
    bool has_12_bit_colors;
};

constexpr PaletteLimits a500_limits{
    .machine = "A500", .default_size = 16, .largest_size = 32, .has_12_bit_colors = true};
constexpr PaletteLimits a1200_limits{
    .machine = "A1200", .default_size = 64, .largest_size = 256, .has_12_bit_colors = false};

constexpr std::size_t smallest_palette = 2;
constexpr std::uint8_t most_bitplanes = 8;
constexpr const char* too_many_colors_fix = "use fewer, or --target a1200";

/// A face's own colour weighs this many times as much as each of its shades.
constexpr double own_color_weight = 2;
/// Ambient light usually lifts a face above the darkest levels, so those shades weigh little.
constexpr std::size_t dark_levels = 4;
constexpr double dark_level_weight = 0.1;
/// In a scene that a camera walks through, the shades that its static faces really have get this much of the faces'
/// say. The rest is for what moves, or is lit in another way.
constexpr double say_of_shown_shades = 0.75;
/// If textures have more colours than this, similar ones are counted together, so that quantizing stays quick.
constexpr std::size_t most_exact_colors = 4096;

/// A texture whose pixels are still to be matched to a palette.
struct PendingTexture {
    ObjectIndex object;
    Picture picture;
};

/// Objects, by the owner of the palette that they are drawn with.
using ObjectsByOwner = std::map<ObjectIndex, std::vector<ObjectIndex>>;

/// An object belongs to the innermost level that it is in, or else to the scene.
ObjectsByOwner group_by_palette_owner(const Graph& graph, std::span<const ObjectIndex> objects) {
    ObjectsByOwner groups;
    std::vector<ObjectIndex> owners(graph.size(), Graph::root);
    for (const ObjectIndex object : objects) {
        ObjectIndex owner = owners[raw(holder_or_root(graph, object))];
        if (graph.attribute(object, tag::OwnPalette))
            owner = object;
        owners[raw(object)] = owner;
        groups[owner].push_back(object);
    }
    return groups;
}

std::vector<PendingTexture> pending_textures(const Graph& graph, std::span<const ObjectIndex> objects) {
    std::vector<PendingTexture> textures;
    for (const ObjectIndex object : objects) {
        if (!graph.attribute(object, tag::TrueImage))
            continue;
        const bool stays_true_color =
            byte_attribute(graph, object, tag::Layout, format::layout_argb) == format::layout_argb;
        if (stays_true_color)
            continue;
        if (!has_valid_pixels(graph, object) || byte_attribute(graph, object, tag::Depth) > most_bitplanes)
            throw Problem("a texture's sizes do not fit its pixels");
        textures.push_back({object, load_pixels(graph, object)});
    }
    return textures;
}

/// Weights go by the square root of the area, so that a small patch with a colour of its own survives.
Histogram face_histogram(const FaceColors& colors) {
    Histogram histogram;
    for (const auto& [color, usage] : colors) {
        const double weight = std::sqrt(usage.area);
        histogram[color] += own_color_weight * weight;
        if (!usage.is_shaded)
            continue;
        for (std::size_t level = 0; level < format::shade_levels; ++level) {
            const double level_weight = level < dark_levels ? dark_level_weight : 1;
            histogram[shade_at_level(color, level)] += weight * level_weight;
        }
    }
    return histogram;
}

Histogram with_square_roots(Histogram histogram) {
    for (auto& [color, weight] : histogram)
        weight = std::sqrt(weight);
    return histogram;
}

/// Keeps the top five bits of each channel, and repeats them below so that white stays white.
Rgb reduce_to_15_bits(Rgb color) {
    const Rgb high_bits = color & 0xf8f8f8U;
    const Rgb low_bits = (color >> 5U) & 0x070707U;
    return high_bits | low_bits;
}

/// Weights go by the square root of the number of pixels.
Histogram texture_histogram(std::span<const PendingTexture> textures) {
    std::unordered_map<Rgb, std::size_t> counts;
    for (const PendingTexture& texture : textures)
        for (const std::uint32_t pixel : texture.picture.pixels)
            if (is_opaque(pixel))
                ++counts[pixel & ~opaque_alpha];

    const bool is_exact = counts.size() <= most_exact_colors;
    Histogram histogram;
    for (const auto& [color, count] : counts) {
        const Rgb bin = is_exact ? color : reduce_to_15_bits(color);
        histogram[bin] += static_cast<double>(count);
    }
    return with_square_roots(std::move(histogram));
}

/// Adds a histogram with its weights scaled to sum to `say`. So faces and textures have an equal say in the palette.
void add_normalized(Histogram& total, const Histogram& more, double say = 1) {
    double sum = 0;
    for (const auto& [color, weight] : more)
        sum += weight;
    for (const auto& [color, weight] : more)
        total[color] += say * weight / sum;
}

/// The colours that the source fixes, by their slots.
std::map<std::size_t, Rgb> locked_slots(const Graph& graph) {
    std::map<std::size_t, Rgb> locks;
    for (const std::uint32_t entry : array_attribute<format::U32>(graph, Graph::root, tag::Locks)) {
        const NumberedColor lock = NumberedColor::unpack(entry);
        locks[lock.number] = lock.color;
    }
    return locks;
}

/// The size that the source asks for. By default it is the target's usual one, doubled until it has the locked slots.
std::size_t palette_size(const Graph& graph, std::size_t last_locked_slot, const PaletteLimits& limits) {
    std::size_t size = std::max(limits.default_size, std::bit_ceil(last_locked_slot + 1));
    if (const auto given = graph.attribute_as<format::U16>(Graph::root, tag::PaletteSize))
        size = *given;
    if (size < smallest_palette || size > limits.largest_size) {
        const bool a1200_shows_more = size > limits.largest_size && limits.largest_size < a1200_limits.largest_size;
        throw Problem(fmt::format("the palette would have {} colours, and the {} shows {} to {}", size, limits.machine,
                                  smallest_palette, limits.largest_size),
                      a1200_shows_more ? too_many_colors_fix : "");
    }
    if (last_locked_slot >= size)
        throw Problem(fmt::format("slot {} is locked, but the palette has only {} colours", last_locked_slot, size));
    return size;
}

/// The palette is empty if there are no colours to show and no slots are locked.
std::vector<Rgb> compute_palette(const Graph& graph, std::span<const ObjectIndex> objects, const FaceColors& colors,
                                 std::span<const PendingTexture> textures, const PaletteLimits& limits,
                                 const ShownFaces& shown_faces) {
    const Histogram shown = shown_shades(graph, objects, shown_faces);
    Histogram wanted;
    add_normalized(wanted, with_square_roots(shown), say_of_shown_shades);
    add_normalized(wanted, face_histogram(colors), shown.empty() ? 1 : 1 - say_of_shown_shades);
    std::map<std::size_t, Rgb> locks = locked_slots(graph);
    if (has_fog(graph))
        add_normalized(wanted, fogged_colors(wanted, locks.contains(0) ? locks.at(0) : 0));
    add_normalized(wanted, texture_histogram(textures));
    if (wanted.empty() && locks.empty())
        return {};
    // Slot 0 is the background. It is black unless the source locks it.
    locks.try_emplace(0, Rgb{0});
    const std::size_t last_locked_slot = locks.rbegin()->first;
    const std::size_t size = palette_size(graph, last_locked_slot, limits);
    const std::vector<Rgb> palette = choose_palette(wanted, locks, size, limits.has_12_bit_colors);
    return order_slots(shown.empty() ? shade_areas(graph, objects) : shown, palette, locks);
}

/// Replaces a texture's true colours by slots, from as much of the palette as its bitplanes can number.
void match_texture(Graph& graph, PendingTexture& texture, std::span<const Rgb> palette) {
    const ObjectIndex object = texture.object;
    const std::uint8_t bitplanes = byte_attribute(graph, object, tag::Depth, most_bitplanes);
    const std::size_t usable_slots = std::min(palette.size(), std::size_t{1} << bitplanes);
    const std::size_t frame_height = graph.attribute_as<format::U16>(object, tag::Height).value_or(1);
    const bool dither = byte_attribute(graph, object, tag::Dither) == 1;
    PaletteMatcher(palette.first(usable_slots)).match(texture.picture, frame_height, dither);

    const auto true_image = std::ranges::find(graph[object].attributes, tag::TrueImage, &Attribute::tag);
    const Bank bank = graph[true_image->value].bank;
    store_pixels(graph, object, texture.picture, usable_slots, bank);
}

/// Gives the scene or a level its PALETTE, and matches the textures among `objects` to it. Returns the palette, which
/// is empty if none is needed.
std::vector<Rgb> assign_palette(Graph& graph, ObjectIndex owner, std::span<const ObjectIndex> objects,
                                const FaceColors& colors, const PaletteLimits& limits, const ShownFaces& shown_faces) {
    std::vector<PendingTexture> textures = pending_textures(graph, objects);
    const auto given = array_attribute<format::U32>(graph, owner, tag::Palette);
    std::vector<Rgb> palette(given.begin(), given.end());
    if (palette.empty())
        palette = compute_palette(graph, objects, colors, textures, limits, shown_faces);
    if (palette.empty() && textures.empty())
        return {};
    // Even a texture that is wholly transparent needs a slot.
    if (palette.empty())
        palette.push_back(0);

    const std::vector<format::U32> entries(palette.begin(), palette.end());
    graph.set(owner, tag::Palette, bytes_of(entries));
    for (PendingTexture& texture : textures)
        match_texture(graph, texture, palette);
    return palette;
}

/// A level is shown together with all that is in no level.
FaceColors level_colors(const Graph& graph, const ObjectsByOwner& groups, ObjectIndex level) {
    std::vector<ObjectIndex> shown = groups.at(Graph::root);
    const std::vector<ObjectIndex>& own = groups.at(level);
    shown.insert(shown.end(), own.begin(), own.end());
    return collect_face_colors(graph, shown);
}

} // namespace

void check_palettes(const Graph& graph, std::optional<Target> target) {
    const PaletteLimits& limits = target == Target::A500 ? a500_limits : a1200_limits;
    for (const ObjectIndex object : graph.walk()) {
        const std::size_t size = array_attribute<format::U32>(graph, object, tag::Palette).size();
        if (graph[object].type != type::Texture && size > limits.largest_size)
            throw Problem(
                fmt::format("the palette has {} colours, and the A500 shows {}", size, a500_limits.largest_size),
                too_many_colors_fix);
    }
}

void assign_colors(Graph& graph, std::optional<Target> target, const ShownFaces& shown_faces) {
    check_palettes(graph, target);
    const PaletteLimits& limits = target == Target::A1200 ? a1200_limits : a500_limits;
    const std::vector<ObjectIndex> objects = graph.walk();
    const ObjectsByOwner groups = group_by_palette_owner(graph, objects);
    const FaceColors all_colors = collect_face_colors(graph, objects);

    PalettesByOwner palettes;
    for (const auto& [owner, own_objects] : groups) {
        const FaceColors colors = owner == Graph::root ? all_colors : level_colors(graph, groups, owner);
        std::vector<Rgb> palette = assign_palette(graph, owner, own_objects, colors, limits, shown_faces);
        if (!palette.empty())
            palettes.emplace(owner, std::move(palette));
    }
    // These only instruct this stage, so the file need not store them.
    graph.remove(Graph::root, tag::Locks);
    graph.remove(Graph::root, tag::PaletteSize);
    if (target == Target::A1200)
        graph.set(Graph::root, tag::ForA1200, bytes_of(std::uint8_t{1}));
    if (all_colors.empty())
        return;
    add_shade_ramps(graph, all_colors, palettes);
    if (has_fog(graph))
        add_fog_slots(graph, palettes);
}

} // namespace wild
