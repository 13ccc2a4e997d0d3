// Adds up the area of each shade. The light is only estimated, since a mistake costs a little speed and nothing else.
#include "link/color/slot_order.hpp"

#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "link/attributes.hpp"
#include "link/color/face_colors.hpp"
#include "link/color/shades.hpp"
#include "picture/quantize.hpp"

#include <bit>
#include <cmath>

namespace wild {
namespace {

/// Of a larger scene, an even sample of its sectors is enough.
constexpr std::size_t most_sampled_sectors = 64;

constexpr double intensity_of_level = 16;

/// With no lights, the camera carries one, which puts most faces at about this level.
constexpr std::size_t camera_lit_level = 12;

struct Lamp {
    Vec position;
    double intensity; ///< Negative for ambient light.
};

/// The lamps of the first arena that has any, which mostly light the others too.
std::vector<Lamp> first_lamps(const Graph& graph, std::span<const ObjectIndex> objects, std::span<const Frame> frames) {
    std::vector<Lamp> lamps;
    std::optional<ObjectIndex> holder;
    for (const ObjectIndex object : objects) {
        if (graph[object].type != type::Light)
            continue;
        if (holder && holder != graph[object].parent)
            break;
        holder = graph[object].parent;
        const double intensity = graph.attribute_as<format::S16>(object, tag::Intensity).value_or(0);
        const auto position = graph.attribute_as<format::Vector>(object, tag::Position).value_or(format::Vector{});
        lamps.push_back({frames[raw(object)](from_vector(position)), intensity});
    }
    return lamps;
}

std::size_t level_of(std::span<const Lamp> lamps, const Vec& position, const Vec& normal) {
    if (lamps.empty())
        return camera_lit_level;
    double light = -intensity_of_level / 2;
    for (const Lamp& lamp : lamps) {
        const Vec way = lamp.position - position;
        if (lamp.intensity < 0)
            light -= lamp.intensity;
        else if (glm::dot(way, normal) > 0)
            light += lamp.intensity * glm::dot(glm::normalize(way), normal);
    }
    return static_cast<std::size_t>(std::clamp<double>(light / intensity_of_level, 0, format::shade_levels - 1));
}

class ShadeAreas {
public:
    ShadeAreas(const Graph& graph, std::span<const ObjectIndex> objects)
        : graph_(graph), frames_(world_frames(graph)), lamps_(first_lamps(graph, objects, frames_)) {
        std::vector<ObjectIndex> sectors;
        for (const ObjectIndex object : objects) {
            if (graph[object].type == type::Terrain)
                add_terrain(object);
            else if (graph.attribute(object, tag::Faces))
                sectors.push_back(holder_or_root(graph, object));
        }
        const std::size_t stride = sectors.size() / most_sampled_sectors + 1;
        for (std::size_t i = 0; i < sectors.size(); i += stride)
            add_sector(sectors[i], static_cast<double>(stride));
    }

    Histogram by_shade;

private:
    void add_sector(ObjectIndex sector, double weight) {
        const Mesh mesh = read_mesh(graph_, sector);
        const Frame& frame = frames_[raw(sector)];
        for (const Face& face : mesh.faces) {
            const Vec area = frame.axes * area_vector(polygon_of(face.corners, mesh));
            if (area == Vec(0))
                continue;
            const bool is_shaded = (face.appearance.flags & (format::face_no_shading | format::face_full_bright)) == 0;
            const std::size_t level =
                is_shaded ? level_of(lamps_, frame.origin, glm::normalize(area)) : format::shade_levels - 1;
            by_shade[shade_at_level(face.appearance.color, level)] += weight * glm::length(area);
        }
    }

    /// A terrain fills much of the view, and is mostly level.
    void add_terrain(ObjectIndex terrain) {
        constexpr double area = 1e7;
        const std::size_t level = level_of(lamps_, frames_[raw(terrain)].origin, {0, -1, 0});
        for (const std::uint32_t entry : array_attribute<format::U32>(graph_, terrain, tag::Colors))
            by_shade[shade_at_level(NumberedColor::unpack(entry).color, level)] += area;
    }

    const Graph& graph_;
    std::vector<Frame> frames_;
    std::vector<Lamp> lamps_;
};

} // namespace

std::vector<Rgb> order_slots(const Graph& graph, std::span<const ObjectIndex> objects, std::span<const Rgb> palette,
                             const std::map<std::size_t, Rgb>& locks) {
    const PaletteMatcher matcher(palette);
    const ShadeAreas shades(graph, objects);
    std::vector<double> areas(palette.size());
    for (const auto& [shade, area] : shades.by_shade)
        areas[matcher.nearest(shade)] += area;

    std::vector<std::size_t> by_area;
    for (std::size_t slot = 0; slot < palette.size(); ++slot)
        if (!locks.contains(slot))
            by_area.push_back(slot);
    std::vector<Rgb> ordered(palette.begin(), palette.end());
    if (shades.by_shade.empty())
        return ordered;

    // Only the areas' orders of magnitude count, so that a small edit seldom changes the palette.
    std::vector<std::size_t> by_cost = by_area;
    std::ranges::stable_sort(by_area, std::greater(), [&](std::size_t slot) { return std::ilogb(areas[slot] + 1); });
    std::ranges::stable_sort(by_cost, {}, [](std::size_t slot) { return std::popcount(slot); });
    for (std::size_t i = 0; i < by_area.size(); ++i)
        ordered[by_cost[i]] = palette[by_area[i]];
    return ordered;
}

} // namespace wild
