#include "base/parallel.hpp"
#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"
#include "link/link.hpp"
#include "picture/pixels.hpp"
#include "picture/quantize.hpp"

#include <set>
#include <unordered_map>

namespace wild {
namespace {

constexpr std::size_t ocs_colors = 32;
constexpr std::size_t most_ramps = 256;
constexpr std::size_t most_exact_colors = 4096;

/// What each colour of a terrain counts as.
constexpr double terrain_area = 1e6;

/// A colour's slots at each level of light, in each of the scene's palettes.
using Ramp = Bytes;

Rgb shade(Rgb color, std::size_t level) {
    return from_channels(channels_of(color) * static_cast<double>(level + 1) / double{format::shade_levels});
}

struct FaceColor {
    double area = 0;
    bool shaded = false;

    void add(const FaceColor& more) {
        area += more.area;
        shaded = shaded || more.shaded;
    }
};

std::map<Rgb, FaceColor> face_colors(const Mesh& mesh) {
    std::map<Rgb, FaceColor> colors;
    for (const Face& face : mesh.faces)
        colors[face.look.color].add({glm::length(area_vector(polygon_of(face.corners, mesh))) + 1,
                                     (face.look.flags & (format::face_no_shading | format::face_full_bright)) == 0});
    return colors;
}

std::map<Rgb, FaceColor> face_colors(const Graph& graph, std::span<const ObjectIndex> objects) {
    std::map<Rgb, FaceColor> colors;
    std::set<std::pair<const void*, const void*>> seen;
    std::vector<ObjectIndex> sectors;
    for (const ObjectIndex shell : objects) {
        if (graph[shell].type == type::Terrain)
            for (const std::uint32_t color :
                 records<format::U32>(graph.attribute(shell, tag::Colors).value_or(ByteSpan())))
                colors[color & ~opaque] = {terrain_area, true};
        const auto faces = graph.attribute(shell, tag::Faces);
        if (faces &&
            seen.emplace(faces->data(), graph.attribute(shell, tag::Colors).value_or(ByteSpan()).data()).second)
            sectors.push_back(graph[shell].parent.value_or(shell));
    }
    std::vector<std::map<Rgb, FaceColor>> own(sectors.size());
    for_each_job(own.size(), many_meshes, [&](std::size_t i) { own[i] = face_colors(read_mesh(graph, sectors[i])); });
    for (const auto& each : own)
        for (const auto& [color, use] : each)
            colors[color].add(use);
    return colors;
}

/// The textures that are still to be matched to the palette.
std::vector<std::pair<ObjectIndex, Picture>> waiting_pictures(const Graph& graph,
                                                              std::span<const ObjectIndex> objects) {
    std::vector<std::pair<ObjectIndex, Picture>> pictures;
    for (const ObjectIndex texture : objects) {
        const auto bytes = graph.attribute(texture, tag::TrueImage);
        if (!bytes ||
            graph.attribute_as<std::uint8_t>(texture, tag::Layout).value_or(format::layout_argb) == format::layout_argb)
            continue;
        if (!has_sound_pixels(graph, texture) || graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(1) > 8)
            throw Problem("a texture's sizes do not fit its pixels");
        pictures.emplace_back(texture, load_pixels(graph, texture));
    }
    return pictures;
}

/// Weights go by the root of the area, so that a small patch of its own colour survives. All add up to 1.
void add_scaled(Histogram& out, const Histogram& in) {
    double sum = 0;
    for (const auto& [color, weight] : in)
        sum += weight;
    for (const auto& [color, weight] : in)
        out[color] += weight / sum;
}

Histogram histogram_of(const std::map<Rgb, FaceColor>& colors) {
    Histogram histogram;
    for (const auto& [color, use] : colors) {
        histogram[color] += 2 * std::sqrt(use.area);
        for (std::size_t level = 0; use.shaded && level < format::shade_levels; ++level)
            histogram[shade(color, level)] +=
                std::sqrt(use.area) * (level < 4 ? 0.1 : 1); // ambient light mostly lifts a face above these
    }
    return histogram;
}

Histogram histogram_of(std::span<const std::pair<ObjectIndex, Picture>> pictures) {
    std::unordered_map<Rgb, std::size_t> counts;
    for (const auto& [texture, picture] : pictures)
        for (const std::uint32_t pixel : picture.pixels)
            if (is_opaque(pixel))
                ++counts[pixel & ~opaque];
    Histogram histogram;
    for (const auto& [color, count] : counts)
        histogram[counts.size() <= most_exact_colors ? color : (color & 0xf8f8f8U) | (color >> 5U & 0x070707U)] +=
            static_cast<double>(count);
    for (auto& [color, weight] : histogram)
        weight = std::sqrt(weight);
    return histogram;
}

std::vector<Rgb> computed_palette(const Graph& graph, const Histogram& wanted, Target target) {
    const std::size_t most = target == Target::A500 ? ocs_colors : 256;
    std::map<std::size_t, Rgb> locks;
    for (const std::uint32_t entry :
         records<format::U32>(graph.attribute(Graph::root, tag::Locks).value_or(ByteSpan())))
        locks[entry >> 24U] = entry & ~opaque;
    if (wanted.empty() && locks.empty())
        return {};
    locks.try_emplace(0, 0);
    const std::size_t needed = locks.rbegin()->first + 1;
    const auto given = graph.attribute_as<format::U16>(Graph::root, tag::PaletteSize);
    const std::size_t size =
        given ? std::size_t{*given} : std::max<std::size_t>(target == Target::A500 ? 16 : 64, std::bit_ceil(needed));
    if (size < 2 || size > most)
        throw Problem(fmt::format("the palette would have {} colours, and the {} shows 2 to {}", size,
                                  target == Target::A500 ? "A500" : "A1200", most),
                      target == Target::A500 && size > most ? "use fewer, or --target a1200" : "");
    if (needed > size)
        throw Problem(fmt::format("slot {} is locked, but the palette has only {} colours", needed - 1, size));
    return choose_palette(wanted, locks, size, target == Target::A500);
}

/// Colours with the same ramp share it. When the ramps run out, the rarest colours take the nearest colour's.
void add_shades(Graph& graph, const std::map<Rgb, FaceColor>& colors, const std::map<ObjectIndex, Matcher>& palettes) {
    std::vector<std::pair<Rgb, FaceColor>> by_area(colors.begin(), colors.end());
    std::ranges::stable_sort(by_area, std::greater(), [](const auto& entry) { return entry.second.area; });
    std::map<Ramp, std::uint32_t> numbers;
    std::map<Rgb, std::uint32_t> ramp_of;
    std::vector<Rgb> firsts;
    std::optional<Matcher> nearest;
    std::map<ObjectIndex, Bytes> shades;
    for (const auto& [color, use] : by_area) {
        Ramp ramp;
        for (const auto& [owner, matcher] : palettes)
            for (std::size_t level = 0; level < format::shade_levels; ++level)
                ramp.push_back(matcher.nearest(shade(color, level)));
        if (numbers.size() < most_ramps && numbers.try_emplace(ramp, numbers.size()).second) {
            firsts.push_back(color);
            for (ByteSpan rest = ramp; const auto& [owner, matcher] : palettes)
                append(shades[owner],
                       std::exchange(rest, rest.subspan(format::shade_levels)).first(format::shade_levels));
        }
        ramp_of[color] =
            numbers.contains(ramp) ? numbers[ramp] : (nearest ? *nearest : nearest.emplace(firsts)).nearest(color);
    }
    for (const auto& [owner, slots] : shades)
        graph.set(owner, tag::Shades, slots);
    for (const ObjectIndex shell : graph.walk()) {
        if (const auto bytes = graph.attribute(shell, tag::Colors)) {
            std::vector<format::U32> entries;
            for (const std::uint32_t entry : records<format::U32>(*bytes))
                entries.emplace_back(ramp_of[entry & ~opaque] << 24U | (entry & ~opaque));
            graph.set(shell, tag::Colors, bytes_of(entries));
        }
    }
}

/// Gives the scene or a level its palette, and matches its own pictures to it. Empty if it needs none.
std::vector<Rgb> settle_palette(Graph& graph, ObjectIndex owner, std::span<const ObjectIndex> own,
                                const std::map<Rgb, FaceColor>& colors, std::optional<Target> target) {
    auto pictures = waiting_pictures(graph, own);
    const auto given = records<format::U32>(graph.attribute(owner, tag::Palette).value_or(ByteSpan()));
    std::vector<Rgb> palette(given.begin(), given.end());
    if (palette.empty()) {
        Histogram wanted;
        add_scaled(wanted, histogram_of(colors));
        add_scaled(wanted, histogram_of(pictures));
        palette = computed_palette(graph, wanted, target.value_or(Target::A500));
    }
    if (palette.empty() && pictures.empty())
        return {};
    palette.resize(std::max<std::size_t>(palette.size(), 1));
    graph.set(owner, tag::Palette, bytes_of(std::vector<format::U32>(palette.begin(), palette.end())));
    for (auto& [texture, picture] : pictures) {
        const std::size_t usable = std::min(
            palette.size(), std::size_t{1} << graph.attribute_as<std::uint8_t>(texture, tag::Depth).value_or(8));
        Matcher(std::span(palette).first(usable))
            .match(picture, graph.attribute_as<format::U16>(texture, tag::Height).value_or(1),
                   graph.attribute_as<std::uint8_t>(texture, tag::Dither) == 1);
        store_pixels(graph, texture, picture, usable,
                     graph[std::ranges::find(graph[texture].attributes, tag::TrueImage, &Attribute::tag)->value].bank);
    }
    return palette;
}

} // namespace

void check_palettes(const Graph& graph, std::optional<Target> target) {
    for (const ObjectIndex owner : graph.walk())
        if (const std::size_t size =
                graph.attribute(owner, tag::Palette).value_or(ByteSpan()).size() / sizeof(format::U32);
            graph[owner].type != type::Texture && size > (target == Target::A500 ? ocs_colors : 256))
            throw Problem(fmt::format("the palette has {} colours, and the A500 shows {}", size, ocs_colors),
                          "use fewer, or --target a1200");
}

void settle_colors(Graph& graph, std::optional<Target> target) {
    check_palettes(graph, target);
    std::map<ObjectIndex, std::vector<ObjectIndex>> owned;
    std::vector<ObjectIndex> owners(graph.size(), Graph::root);
    const std::vector<ObjectIndex> objects = graph.walk();
    for (const ObjectIndex object : objects)
        owned[owners[raw(object)] = graph.attribute(object, tag::OwnPalette)
                                        ? object
                                        : owners[raw(graph[object].parent.value_or(object))]]
            .push_back(object);
    const auto colors = face_colors(graph, objects);
    std::map<ObjectIndex, Matcher> palettes;
    for (const auto& [owner, own] : owned) {
        // A level shows with all that is in no level.
        std::vector<ObjectIndex> shown = owner != Graph::root ? owned[Graph::root] : std::vector<ObjectIndex>();
        shown.insert(shown.end(), own.begin(), own.end());
        const auto own_colors = owner != Graph::root ? face_colors(graph, shown) : colors;
        if (const std::vector<Rgb> palette = settle_palette(graph, owner, own, own_colors, target); !palette.empty())
            palettes.emplace(owner, palette);
    }
    graph.remove(Graph::root, tag::Locks);
    graph.remove(Graph::root, tag::PaletteSize);
    if (!colors.empty())
        add_shades(graph, colors, palettes);
}

} // namespace wild
