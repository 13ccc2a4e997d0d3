#include "../geometry/frame.hpp"
#include "../geometry/polygon.hpp"
#include "link.hpp"

#include <glm/matrix.hpp>

namespace wild {
namespace {

/// With a focal length of 256, this much of the depth is 115 pixels: a little under half of 256 lines.
constexpr double half_view = 0.45;
constexpr double nearest = 128;

template <class Visit>
void for_each_point(const Graph& graph, std::span<const Frame> frames, const Visit& visit) {
    for (const ObjectIndex nebula : placed_objects(graph))
        for (const format::Point& p : records<format::Point>(graph.attribute(nebula, tag::Points).value_or(ByteSpan())))
            visit(frames[raw(graph[nebula].parent.value_or(nebula))](
                {std::int16_t{p.x}, std::int16_t{p.y}, std::int16_t{p.z}}));
}

/// From the front, a little above and aside, and as near as shows every point.
Frame view_of_all(const Graph& graph, std::span<const Frame> frames) {
    const glm::dmat3 axes = looking_along({-0.4, 0.35, 1});
    Box box;
    for_each_point(graph, frames, [&](const Vec& point) { box.add(point); });
    double distance = 2 * nearest;
    for_each_point(graph, frames, [&](const Vec& point) {
        const Vec seen = (point - box.centre()) * axes;
        distance = std::max(distance,
                            std::max({std::abs(seen.x) / half_view, std::abs(seen.y) / half_view, nearest}) - seen.z);
    });
    return {box.centre() - axes[2] * distance, axes};
}

} // namespace

void frame_scene(Graph& graph) {
    if (graph.attribute(Graph::root, tag::Camera))
        return;
    const std::vector<Frame> frames = world_frames(graph);
    const std::vector<ObjectIndex> placed = placed_objects(graph);
    const auto camera = std::ranges::find(placed, type::Camera, [&](ObjectIndex object) { return graph[object].type; });
    graph.set(Graph::root, tag::Camera,
              bytes_of(to_ref(camera != placed.end() ? frames[raw(*camera)] : view_of_all(graph, frames))));
}

} // namespace wild
