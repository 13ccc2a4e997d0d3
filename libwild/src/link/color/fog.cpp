// Each step mixes in an equal share of the background.
#include "link/color/fog.hpp"

#include "picture/color.hpp"

namespace wild {
namespace {

constexpr std::size_t last_fog_step = format::fog_steps - 1;

Rgb color_in_fog(Rgb color, Rgb background, std::size_t step) {
    return from_channels(
        glm::mix(channels_of(color), channels_of(background), static_cast<double>(step) / last_fog_step));
}

} // namespace

bool has_fog(const Graph& graph) {
    return graph.attribute_as<format::U16>(Graph::root, tag::Fog).value_or(0) != 0;
}

Histogram fogged_colors(const Histogram& colors, Rgb background) {
    Histogram fogged;
    // What is further away takes less of the screen.
    for (const auto& [color, weight] : colors)
        for (std::size_t step = 1; step < last_fog_step; ++step)
            fogged[color_in_fog(color, background, step)] += weight / static_cast<double>(step);
    return fogged;
}

void add_fog_slots(Graph& graph, const PalettesByOwner& palettes) {
    for (const auto& [owner, palette] : palettes) {
        const PaletteMatcher matcher(palette);
        Bytes slots;
        for (std::size_t slot = 0; slot < palette.size(); ++slot) {
            slots.push_back(static_cast<std::uint8_t>(slot));
            for (std::size_t step = 1; step < last_fog_step; ++step)
                slots.push_back(matcher.nearest(color_in_fog(palette[slot], palette[0], step)));
            slots.push_back(0);
        }
        graph.set(owner, tag::FogSlots, slots);
    }
}

} // namespace wild
