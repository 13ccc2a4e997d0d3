#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "link/link.hpp"

#include <glm/matrix.hpp>

namespace wild {
namespace {

/// With a focal length of 256, this much of the depth is 115 pixels: a little under half of 256 lines.
constexpr double half_view = 0.45;
constexpr double nearest = 128;

template <class Visit>
void for_each_point(const Graph& graph, std::span<const Frame> frames, ObjectIndex top, const Visit& visit) {
    for (const ObjectIndex object : placed_objects(graph, top)) {
        const ObjectIndex holder = graph[object].parent.value_or(object);
        for (const format::Point& p : records<format::Point>(graph.attribute(object, tag::Points).value_or(ByteSpan())))
            visit(frames[raw(holder)](Vec(+p.x, +p.y, +p.z)));
        if (graph[object].type != type::Terrain)
            continue;
        const double size =
            graph.attribute_as<format::U16>(graph[holder].parent.value_or(holder), tag::PieceSize).value_or(0);
        const auto heights = records<format::S16>(graph.attribute(object, tag::Heights).value_or(ByteSpan()));
        for (const glm::dvec2 corner : {glm::dvec2(0, 0), {size, 0}, {0, size}, {size, size}})
            visit(frames[raw(holder)]({corner.x, heights.empty() ? 0 : +heights[heights.size() / 2], corner.y}));
    }
}

/// From the front, a little above and aside, and as near as shows every point.
Frame view_of_all(const Graph& graph, std::span<const Frame> frames, ObjectIndex top) {
    const glm::dmat3 axes = looking_along({-0.4, 0.35, 1});
    Box box;
    for_each_point(graph, frames, top, [&](const Vec& point) { box.add(point); });
    double distance = 2 * nearest;
    for_each_point(graph, frames, top, [&](const Vec& point) {
        const Vec seen = (point - box.centre()) * axes;
        distance = std::max(distance,
                            std::max({std::abs(seen.x) / half_view, std::abs(seen.y) / half_view, nearest}) - seen.z);
    });
    return {box.centre() - axes[2] * distance, axes};
}

} // namespace

Frame view_of(const Graph& graph, std::span<const Frame> frames, ObjectIndex top) {
    const std::vector<ObjectIndex> placed = placed_objects(graph, top);
    const auto camera = std::ranges::find(placed, type::Camera, [&](ObjectIndex object) { return graph[object].type; });
    Frame view = camera != placed.end() ? frames[raw(*camera)] : view_of_all(graph, frames, top);
    // What spans most of the world would need a camera outside it.
    view.origin = glm::clamp(view.origin, double{INT32_MIN}, double{INT32_MAX});
    return view;
}

void frame_scene(Graph& graph) {
    if (!graph.attribute(Graph::root, tag::Camera))
        graph.set(Graph::root, tag::Camera, bytes_of(to_ref(view_of(graph, world_frames(graph), Graph::root))));
}

} // namespace wild
