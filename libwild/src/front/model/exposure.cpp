// Works out the light that falls on each face by the laws of the cosine and the inverse square, with no shadows.
#include "front/model/exposure.hpp"

#include <cmath>

namespace wild {
namespace {

/// This share of the lit area gets no more than `bright_light` from the lamps. Ambient light comes on top of that.
constexpr double exposed_share = 0.9;
constexpr double bright_light = 170;

/// A point light's strength goes into its range. Its intensity limits what a face that is very close to it can get.
constexpr int point_intensity = 1024;

struct LitArea {
    double light;
    double area;
};

/// `position` and `normal` are in the world, whose units are the model's times `scale`.
double light_from(const ModelLight& light, const Frame& frame, const Vec& position, const Vec& normal, double scale) {
    const bool is_sun = light.type == ModelLight::Type::Sun;
    const Vec way = is_sun ? frame.axes * light.position : (frame(light.position) - position) / scale;
    if (light.type == ModelLight::Type::Ambient || way == Vec(0))
        return 0;
    // The engine lights whichever side of a face shows, and a room is often modelled inside out.
    const double cosine = std::abs(glm::dot(glm::normalize(way), normal));
    return light.strength * cosine / (is_sun ? 1 : glm::dot(way, way));
}

std::vector<LitArea> lit_areas(const Model& model, const RigidModel& rigid, double scale) {
    std::vector<std::size_t> lamps;
    for (std::size_t node = 0; node < model.nodes.size(); ++node)
        if (model.nodes[node].light)
            lamps.push_back(node);

    std::vector<LitArea> areas;
    for (const RigidNode& node : rigid.nodes) {
        if (!node.mesh_index || lamps.empty())
            continue;
        const ModelMesh& mesh = rigid.meshes[*node.mesh_index].mesh;
        for (const Face& face : mesh.faces) {
            const Polygon polygon = polygon_of(face.corners, mesh.positions);
            const Vec area = node.world.axes * area_vector(polygon);
            if (area == Vec(0))
                continue;
            const Vec middle = node.world(centre_of(polygon));
            double light = 0;
            for (const std::size_t lamp : lamps)
                light +=
                    light_from(*model.nodes[lamp].light, rigid.nodes[lamp].exact, middle, glm::normalize(area), scale);
            if (light > 0 && std::isfinite(light))
                areas.push_back({.light = light, .area = glm::length(area)});
        }
    }
    return areas;
}

/// Rounds to a whole number within limits. What is not a number gives the lower one.
int rounded_within(double value, int least, int most) {
    return value > least ? static_cast<int>(std::min<double>(std::round(value), most)) : least;
}

} // namespace

Exposure::Exposure(const Model& model, const RigidModel& rigid, double scale) : scale_(scale) {
    std::vector<LitArea> areas = lit_areas(model, rigid, scale);
    std::ranges::stable_sort(areas, {}, &LitArea::light);
    double left = 0;
    for (const LitArea& each : areas)
        left += exposed_share * each.area;
    for (const LitArea& each : areas) {
        factor_ = bright_light / each.light;
        left -= each.area;
        if (left <= 0)
            break;
    }
}

LampFields Exposure::fields_of(const ModelLight& light) const {
    const double strength = factor_ * light.strength;
    if (light.type == ModelLight::Type::Sun)
        return {.intensity = rounded_within(strength, 0, point_intensity), .range = std::nullopt};
    // Well beyond its range, a lamp gives intensity * range^2 / distance^2.
    return {.intensity = point_intensity,
            .range = rounded_within(scale_ * std::sqrt(strength / point_intensity), 1, UINT16_MAX)};
}

} // namespace wild
