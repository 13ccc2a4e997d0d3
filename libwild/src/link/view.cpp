// Chooses where to look at a scene from. With no camera to go by, it aims at the centre of the bounding box from a
// fixed direction, and backs away until every point is inside the frustum.
#include "geometry/polygon.hpp"
#include "link/attributes.hpp"
#include "link/link.hpp"

#include <glm/matrix.hpp>

namespace wild {
namespace {

/// From the front, a little above and to one side.
constexpr Vec default_view_direction{-0.4, 0.35, 1};
/// The tangent of half the field of view. With a focal length of 256 it is 115 pixels, just under half of 256 lines.
constexpr double half_view_tangent = 0.45;
/// No point comes nearer to the eye than this.
constexpr double least_depth = 128;

/// A terrain is taken to be a flat square, at the height of its middle.
std::array<Vec, 4> terrain_outline(const Graph& graph, ObjectIndex terrain) {
    const ObjectIndex arena = holder_or_root(graph, terrain);
    const ObjectIndex world = holder_or_root(graph, arena);
    const double size = graph.attribute_as<format::U16>(world, tag::PieceSize).value_or(0);
    const auto heights = array_attribute<format::S16>(graph, terrain, tag::Heights);
    double y = 0;
    if (!heights.empty())
        y = heights[heights.size() / 2];
    return {Vec(0, y, 0), Vec(size, y, 0), Vec(0, y, size), Vec(size, y, size)};
}

/// Calls `visit` with each point of the meshes and terrains within `top`, in the world's frame.
template <class Visit>
void for_each_point(const Graph& graph, std::span<const Frame> frames, ObjectIndex top, const Visit& visit) {
    for (const ObjectIndex object : placed_objects(graph, top)) {
        const Frame& frame = frames[raw(holder_or_root(graph, object))];
        for (const format::Point& point : array_attribute<format::Point>(graph, object, tag::Points))
            visit(frame(stored_position(point)));
        if (graph[object].type == type::Terrain)
            for (const Vec& corner : terrain_outline(graph, object))
                visit(frame(corner));
    }
}

/// The nearest view from the default direction that shows every point.
Frame view_of_all(const Graph& graph, std::span<const Frame> frames, ObjectIndex top) {
    Box box;
    for_each_point(graph, frames, top, [&](const Vec& point) { box.add(point); });
    const Vec centre = box.centre();
    const glm::dmat3 axes = looking_along(default_view_direction);

    double distance = 2 * least_depth;
    for_each_point(graph, frames, top, [&](const Vec& point) {
        const Vec offset = (point - centre) * axes; // Along the camera's axes.
        const double depth_needed =
            std::max({std::abs(offset.x) / half_view_tangent, std::abs(offset.y) / half_view_tangent, least_depth});
        distance = std::max(distance, depth_needed - offset.z);
    });
    const Vec forward = axes[2];
    return {centre - forward * distance, axes};
}

} // namespace

Frame view_of(const Graph& graph, std::span<const Frame> frames, ObjectIndex top) {
    const std::vector<ObjectIndex> placed = placed_objects(graph, top);
    const auto is_camera = [&](ObjectIndex object) { return graph[object].type == type::Camera; };
    const auto camera = std::ranges::find_if(placed, is_camera);
    Frame view = camera != placed.end() ? frames[raw(*camera)] : view_of_all(graph, frames, top);
    // To see something that spans most of the world, the camera would have to be beyond what 32 bits can hold.
    view.origin = glm::clamp(view.origin, double{INT32_MIN}, double{INT32_MAX});
    return view;
}

void set_default_camera(Graph& graph) {
    if (graph.attribute(Graph::root, tag::Camera))
        return;
    const Frame view = view_of(graph, world_frames(graph), Graph::root);
    graph.set(Graph::root, tag::Camera, bytes_of(to_ref(view)));
}

} // namespace wild
