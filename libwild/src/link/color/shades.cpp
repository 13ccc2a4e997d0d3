// Makes the shade ramps. Colours that come to the same slots share a ramp. Ramps go to the colours with the most area
// first, and when the numbers run out, each remaining colour borrows the ramp of the nearest one that has its own.
#include "link/color/shades.hpp"

#include "link/attributes.hpp"
#include "picture/color.hpp"
#include "picture/quantize.hpp"

namespace wild {
namespace {

/// An entry of COLORS has one byte for the number of its ramp.
constexpr std::size_t most_ramps = 256;

/// A colour's slot at each level of light in the first palette, then the same for the second, and so on.
using Ramp = Bytes;

struct RampTable {
    std::vector<Ramp> ramps;
    std::map<Rgb, std::uint32_t> ramp_of_color; ///< Each is an index into `ramps`.
};

std::vector<Rgb> by_falling_area(const FaceColors& colors) {
    std::vector<Rgb> sorted;
    for (const auto& [color, usage] : colors)
        sorted.push_back(color);
    std::ranges::stable_sort(sorted, std::greater(), [&](Rgb color) { return colors.at(color).area; });
    return sorted;
}

Ramp ramp_for(Rgb color, std::span<const PaletteMatcher> palettes) {
    Ramp ramp;
    for (const PaletteMatcher& palette : palettes)
        for (std::size_t level = 0; level < format::shade_levels; ++level)
            ramp.push_back(palette.nearest(shade_at_level(color, level)));
    return ramp;
}

RampTable assign_ramps(const FaceColors& colors, const PalettesByOwner& palettes) {
    std::vector<PaletteMatcher> matchers;
    for (const auto& [owner, palette] : palettes)
        matchers.emplace_back(palette);

    RampTable table;
    std::map<Ramp, std::uint32_t> numbers;
    std::vector<Rgb> ramp_colors; // For each ramp, the colour that it was made for.
    std::vector<Rgb> left_over;
    for (const Rgb color : by_falling_area(colors)) {
        const Ramp ramp = ramp_for(color, matchers);
        if (!numbers.contains(ramp) && table.ramps.size() < most_ramps) {
            numbers[ramp] = static_cast<std::uint32_t>(table.ramps.size());
            table.ramps.push_back(ramp);
            ramp_colors.push_back(color);
        }
        if (numbers.contains(ramp))
            table.ramp_of_color[color] = numbers[ramp];
        else
            left_over.push_back(color);
    }

    const PaletteMatcher ramp_matcher(ramp_colors);
    for (const Rgb color : left_over)
        table.ramp_of_color[color] = ramp_matcher.nearest(color);
    return table;
}

/// Each palette's SHADES hold its own stretch of every ramp.
void store_shades(Graph& graph, const RampTable& table, const PalettesByOwner& palettes) {
    std::size_t start = 0;
    for (const auto& [owner, palette] : palettes) {
        Bytes shades;
        for (const Ramp& ramp : table.ramps)
            append(shades, ByteSpan(ramp).subspan(start, format::shade_levels));
        graph.set(owner, tag::Shades, shades);
        start += format::shade_levels;
    }
}

/// A colour that no face uses has no ramp, and gets the number 0.
void store_ramp_numbers(Graph& graph, ObjectIndex object, const RampTable& table) {
    std::vector<format::U32> entries;
    for (const std::uint32_t stored : array_attribute<format::U32>(graph, object, tag::Colors)) {
        NumberedColor entry = NumberedColor::unpack(stored);
        const auto ramp = table.ramp_of_color.find(entry.color);
        entry.number = ramp != table.ramp_of_color.end() ? ramp->second : 0;
        entries.emplace_back(entry.pack());
    }
    graph.set(object, tag::Colors, bytes_of(entries));
}

} // namespace

Rgb shade_at_level(Rgb color, std::size_t level) {
    return from_channels(channels_of(color) * static_cast<double>(level + 1) / double{format::shade_levels});
}

void add_shade_ramps(Graph& graph, const FaceColors& colors, const PalettesByOwner& palettes) {
    const RampTable table = assign_ramps(colors, palettes);
    store_shades(graph, table, palettes);
    for (const ObjectIndex object : graph.walk())
        if (graph.attribute(object, tag::Colors))
            store_ramp_numbers(graph, object, table);
}

} // namespace wild
