// Sorts the free slots by their cost, and the colours by how much they show.
#include "link/color/slot_order.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace wild {

std::vector<Rgb> order_slots(const Histogram& shades, std::span<const Rgb> palette,
                             const std::map<std::size_t, Rgb>& locks) {
    const PaletteMatcher matcher(palette);
    std::vector<double> areas(palette.size());
    for (const auto& [shade, area] : shades)
        areas[matcher.nearest(shade)] += area;

    std::vector<std::size_t> by_area;
    for (std::size_t slot = 0; slot < palette.size(); ++slot)
        if (!locks.contains(slot))
            by_area.push_back(slot);
    std::vector<Rgb> ordered(palette.begin(), palette.end());
    if (shades.empty())
        return ordered;

    // Only the areas' orders of magnitude count, so that a small edit seldom changes the palette.
    std::vector<std::size_t> by_cost = by_area;
    std::ranges::stable_sort(by_area, std::greater(), [&](std::size_t slot) { return std::ilogb(areas[slot]); });
    std::ranges::stable_sort(by_cost, {}, [](std::size_t slot) { return std::popcount(slot); });
    for (std::size_t i = 0; i < by_area.size(); ++i)
        ordered[by_cost[i]] = palette[by_area[i]];
    return ordered;
}

} // namespace wild
