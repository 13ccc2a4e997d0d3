#include "../geometry/frame.hpp"
#include "link.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wild {
namespace {

struct Ball {
    glm::dvec3 centre{0};
    double radius = 0;
};

/// A sphere around all sectors.
Ball scene_bounds(const Graph& graph) {
    const std::vector<Frame> frames = world_frames(graph);
    std::vector<Ball> balls;
    for (const ObjectIndex object : placed_objects(graph)) {
        if (const auto bounds = graph.attribute_as<format::Sphere>(object, tag::Bounds)) {
            const Frame& frame = frames[raw(object)];
            const double scale =
                std::max({glm::length(frame.axes[0]), glm::length(frame.axes[1]), glm::length(frame.axes[2])});
            balls.push_back({frame(from_vector(bounds->centre)), scale * std::int32_t{bounds->radius}});
        }
    }
    if (balls.empty())
        return {};
    glm::dvec3 low = balls[0].centre;
    glm::dvec3 high = low;
    for (const Ball& ball : balls) {
        low = glm::min(low, ball.centre - ball.radius);
        high = glm::max(high, ball.centre + ball.radius);
    }
    Ball all{(low + high) / 2.0};
    for (const Ball& ball : balls)
        all.radius = std::max(all.radius, glm::distance(all.centre, ball.centre) + ball.radius);
    return all;
}

} // namespace

void frame_scene(Graph& graph) {
    if (graph.attribute(Graph::root, tag::Camera))
        return;
    // From the front, a little above and aside. With a focal length of 256, the sphere just fills 256 lines.
    const glm::dvec3 direction = glm::normalize(glm::dvec3(-0.4, 0.35, 1));
    const Ball bounds = scene_bounds(graph);
    const double distance = std::max(bounds.radius * std::sqrt(5.0), 256.0);
    graph.set(Graph::root, tag::Camera,
              bytes_of(to_ref({bounds.centre - direction * distance, looking_along(direction)})));
}

} // namespace wild
