// render/lights.cpp of the runtime does the same in integers.
#include "link/lamps.hpp"

#include "picture/color.hpp"

namespace wild {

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

} // namespace wild
