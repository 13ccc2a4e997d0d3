// render/lights.cpp of the runtime does the same in integers.
#include "link/lamps.hpp"

#include "link/attributes.hpp"
#include "picture/color.hpp"

namespace wild {
namespace {

constexpr double intensity_of_level = 16;

/// With no lights, the camera carries one, which puts most faces at about this level.
constexpr std::size_t camera_lit_level = 12;

} // namespace

double SceneLamp::light_on(const Vec& place, const Vec& normal) const {
    if (strength < 0)
        return -strength;
    const Vec way = position - place;
    if (glm::dot(way, normal) <= 0)
        return 0;
    const double falloff = range == 0 ? 1 : range * range / (range * range + glm::dot(way, way));
    return strength * falloff * glm::dot(glm::normalize(way), normal);
}

SceneLamp read_lamp(const Graph& graph, ObjectIndex light, std::span<const Frame> frames) {
    const double intensity = graph.attribute_as<format::S16>(light, tag::Intensity).value_or(0);
    const Rgb color = graph.attribute_as<format::U32>(light, tag::Color).value_or(0);
    const auto position = graph.attribute_as<format::Vector>(light, tag::Position).value_or(format::Vector{});
    return {.position = frames[raw(light)](from_vector(position)),
            .strength = intensity * max_component(channels_of(color)),
            .range = static_cast<double>(graph.attribute_as<format::U16>(light, tag::Range).value_or(0))};
}

SceneLighting::SceneLighting(const Graph& graph, std::span<const Frame> frames) : graph_(graph) {
    for (const ObjectIndex light : placed_objects(graph)) {
        if (graph[light].type != type::Light)
            continue;
        const ObjectIndex group = child_of_world_around(graph, light);
        first_lit_ = first_lit_.value_or(group);
        lamps_by_group_[group].push_back(read_lamp(graph, light, frames));
    }
}

std::size_t SceneLighting::level_at(ObjectIndex object, const Vec& place, const Vec& normal) const {
    if (!first_lit_)
        return camera_lit_level;
    // An arena with no lights gets those of the first that has some.
    const ObjectIndex group = child_of_world_around(graph_, object);
    double light = -intensity_of_level / 2;
    for (const SceneLamp& lamp : lamps_by_group_.at(lamps_by_group_.contains(group) ? group : *first_lit_))
        light += lamp.light_on(place, normal);
    return static_cast<std::size_t>(std::clamp<double>(light / intensity_of_level, 0, format::shade_levels - 1));
}

} // namespace wild
