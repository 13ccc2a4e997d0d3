// The stage that bakes the light of a level's static lamps, so that a face costs the engine the same however many
// there are. Ambient light and the lamps that can move are still added as the game runs.
#include "geometry/details.hpp"
#include "link/attributes.hpp"
#include "link/link.hpp"

#include <cmath>

namespace wild {
namespace {

/// The engine lights a whole sector by a far lamp at little cost. Baking pays with more of those, or with a near one.
constexpr std::size_t most_unbaked_far_lamps = 2;
constexpr std::size_t most_light_bytes = 16 << 10;

/// The lamps of an arena that stay where they are.
std::vector<ObjectIndex> static_lamps(const Graph& graph, const WalkedArena& level, std::span<const Frame> frames) {
    std::vector<ObjectIndex> lamps;
    for (const ObjectIndex light : placed_objects(graph, level.arena)) {
        if (graph[light].type != type::Light || read_lamp(graph, light, frames).strength <= 0)
            continue;
        const std::optional<ObjectIndex> parent = graph.find_friend(light, tag::Parent);
        if (parent && (parent == level.arena || std::ranges::contains(level.statics, *parent)))
            lamps.push_back(light);
    }
    return lamps;
}

bool pays_to_bake(const Graph& graph, const WalkedArena& level, std::span<const SceneLamp> lamps,
                  std::span<const Frame> frames) {
    Box bounds;
    for (const ObjectIndex sector : level.statics)
        bounds.add(box_of_points(graph, sector, frames[raw(sector)]));
    const auto is_near = [&](const SceneLamp& lamp) {
        return glm::distance(lamp.position, bounds.centre()) < glm::length(bounds.size());
    };
    return lamps.size() > most_unbaked_far_lamps || std::ranges::any_of(lamps, is_near);
}

/// The light on the faces of a sector, with an entry for each level of detail from the coarsest to the full mesh. It
/// ends before the first level with a two-sided face, whose back would need light of its own.
std::vector<Bytes> light_by_level(const Graph& graph, ObjectIndex sector, const Frame& frame,
                                  std::span<const SceneLamp> lamps) {
    std::vector<MeshDetail> levels = read_details(graph, sector);
    levels.push_back({.mesh = read_mesh(graph, sector)});
    std::vector<Bytes> lights;
    for (const MeshDetail& level : levels) {
        if (std::ranges::any_of(level.mesh.faces, &Appearance::is_two_sided, &Face::appearance))
            break;
        Bytes& bytes = lights.emplace_back();
        for (const Face& face : level.mesh.faces) {
            const Polygon polygon = polygon_of(face.corners, level.mesh);
            const Vec normal = frame.axes * plane_of(polygon).normal;
            double light = 0;
            for (const SceneLamp& lamp : lamps)
                light += lamp.light_on(frame(centre_of(polygon)), normal);
            bytes.push_back(static_cast<std::uint8_t>(std::min<double>(std::round(light), UINT8_MAX)));
        }
    }
    return lights;
}

/// Where not all fit, the largest levels are left out. Those are drawn for only a few sectors at a time.
std::size_t largest_baked_level(std::span<const std::vector<Bytes>> lights) {
    std::map<std::size_t, std::size_t> bytes_by_size;
    for (const std::vector<Bytes>& levels : lights)
        for (const Bytes& level : levels)
            bytes_by_size[level.size()] += level.size();
    std::size_t total = 0;
    for (const auto& [size, bytes] : bytes_by_size) {
        total += bytes;
        if (total > most_light_bytes)
            return size - 1;
    }
    return SIZE_MAX;
}

void bake_level_light(Graph& graph, const WalkedArena& level, std::span<const Frame> frames) {
    const std::vector<ObjectIndex> lamp_objects = static_lamps(graph, level, frames);
    std::vector<SceneLamp> lamps;
    lamps.reserve(lamp_objects.size());
    for (const ObjectIndex light : lamp_objects)
        lamps.push_back(read_lamp(graph, light, frames));
    if (!pays_to_bake(graph, level, lamps, frames) || lamps.size() > UINT16_MAX)
        return;

    std::vector<std::vector<Bytes>> lights;
    lights.reserve(level.statics.size());
    for (const ObjectIndex sector : level.statics)
        lights.push_back(light_by_level(graph, sector, frames[raw(sector)], lamps));
    const std::size_t largest = largest_baked_level(lights);
    for (std::size_t i = 0; i < lights.size(); ++i) {
        Bytes bytes;
        for (const Bytes& own : lights[i])
            if (own.size() <= largest)
                append(bytes, own);
        if (!bytes.empty())
            graph.set(level.statics[i], tag::FaceLight, bytes);
    }
    for (const ObjectIndex light : lamp_objects)
        graph.set(light, tag::Baked, bytes_of(format::U16{1}));
    graph.set(level.arena, tag::Baked, bytes_of(format::U16{static_cast<std::uint16_t>(lamps.size())}));
}

} // namespace

void bake_static_light(Graph& graph, std::span<const WalkedArena> levels) {
    if (levels.empty())
        return;
    const std::vector<Frame> frames = world_frames(graph);
    for (const WalkedArena& level : levels)
        bake_level_light(graph, level, frames);
}

} // namespace wild
