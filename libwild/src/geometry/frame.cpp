// Builds rotations, converts frames to and from fixed point, and composes each object's frame with its Parent's to
// find where the object is in the world.
#include "geometry/frame.hpp"

#include "base/text.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace wild {
namespace {

/// The value 1 in 16.16 fixed point.
constexpr double fixed_one = 65536;

/// The rotation about one axis, which is 0 to 2 for X to Z.
glm::dmat3 rotation_about(int axis, double degrees) {
    const double radians = glm::radians(std::fmod(degrees, 360));
    const double cosine = std::cos(radians);
    const double sine = std::sin(radians);
    // The rotation takes the first of the other two axes towards the second.
    const int first = (axis + 1) % 3;
    const int second = (axis + 2) % 3;
    glm::dmat3 rotation(1);
    rotation[first][first] = cosine;
    rotation[first][second] = sine;
    rotation[second][first] = -sine;
    rotation[second][second] = cosine;
    return rotation;
}

std::int32_t round_coordinate(double value) {
    const double rounded = std::round(value);
    const bool fits = rounded >= INT32_MIN && rounded <= INT32_MAX; // This is false for NaN too.
    if (!fits)
        throw Problem(fmt::format("the coordinate {:.0f} does not fit in 32 bits", value), "use a smaller scale");
    return static_cast<std::int32_t>(rounded);
}

/// The result of a topological sort of a graph's objects by their Parent friends.
struct ParentOrder {
    std::vector<ObjectIndex> objects;    ///< Each object comes after its Parent. Incomplete if there is a cycle.
    std::optional<ObjectIndex> on_cycle; ///< An object that is its own ancestor, if there is one.
};

/// Climbs from each object until it reaches an ancestor that is already sorted, and then lists that path from the top.
ParentOrder sort_parents_first(const Graph& graph) {
    enum class State : std::uint8_t { Unvisited, OnPath, Sorted };
    std::vector<State> states(graph.size(), State::Unvisited);
    std::vector<ObjectIndex> path;
    ParentOrder order;
    order.objects.reserve(graph.size());
    for (std::uint32_t start = 0; start < graph.size(); ++start) {
        std::optional<ObjectIndex> object = ObjectIndex{start};
        while (object && states[raw(*object)] != State::Sorted) {
            if (states[raw(*object)] == State::OnPath) {
                order.on_cycle = object;
                return order;
            }
            states[raw(*object)] = State::OnPath;
            path.push_back(*object);
            object = graph.find_friend(*object, tag::Parent);
        }
        while (!path.empty()) {
            states[raw(path.back())] = State::Sorted;
            order.objects.push_back(path.back());
            path.pop_back();
        }
    }
    return order;
}

} // namespace

glm::dmat3 rotation_from_degrees(const glm::dvec3& degrees) {
    return rotation_about(2, degrees.z) * rotation_about(1, degrees.y) * rotation_about(0, degrees.x);
}

Frame relative_to(const Frame& reference, const Frame& frame) {
    const glm::dmat3 inverse_rotation = glm::transpose(reference.axes);
    return {.origin = inverse_rotation * (frame.origin - reference.origin), .axes = inverse_rotation * frame.axes};
}

glm::dmat3 looking_along(const glm::dvec3& direction) {
    const glm::dvec3 forward = glm::normalize(direction);
    const bool is_vertical = forward.x == 0 && forward.z == 0;
    glm::dvec3 right(1, 0, 0);
    if (!is_vertical)
        right = glm::normalize(glm::dvec3(forward.z, 0, -forward.x));
    const glm::dvec3 down = glm::cross(forward, right);
    return {right, down, forward};
}

format::Vector to_vector(const glm::dvec3& vector) {
    return {.x = round_coordinate(vector.x), .y = round_coordinate(vector.y), .z = round_coordinate(vector.z)};
}

glm::dvec3 from_vector(const format::Vector& vector) {
    return {std::int32_t{vector.x}, std::int32_t{vector.y}, std::int32_t{vector.z}};
}

format::Ref to_ref(const Frame& frame) {
    const glm::dmat3 axes = frame.axes * fixed_one;
    return {.o = to_vector(frame.origin), .i = to_vector(axes[0]), .j = to_vector(axes[1]), .k = to_vector(axes[2])};
}

Frame from_ref(const format::Ref& ref) {
    const glm::dmat3 axes(from_vector(ref.i), from_vector(ref.j), from_vector(ref.k));
    return {.origin = from_vector(ref.o), .axes = axes / fixed_one};
}

std::vector<Frame> world_frames(const Graph& graph) {
    const ParentOrder order = sort_parents_first(graph);
    if (order.on_cycle)
        throw Problem(fmt::format("{} is its own Parent's ancestor", quote(graph.path(*order.on_cycle))));

    std::vector<Frame> frames(graph.size());
    for (const ObjectIndex object : order.objects) {
        Frame local;
        if (const auto ref = graph.attribute_as<format::Ref>(object, tag::Ref))
            local = from_ref(*ref);
        Frame parent_to_world;
        if (const auto parent = graph.find_friend(object, tag::Parent))
            parent_to_world = frames[raw(*parent)];
        frames[raw(object)] = parent_to_world * local;
    }
    return frames;
}

std::optional<ObjectIndex> parent_cycle(const Graph& graph) {
    return sort_parents_first(graph).on_cycle;
}

std::vector<ObjectIndex> placed_objects(const Graph& graph, ObjectIndex top) {
    std::vector<ObjectIndex> objects = graph.walk(top);
    std::vector<bool> is_template(graph.size());
    for (const ObjectIndex object : objects) {
        const auto container = graph[object].parent;
        const bool is_inside_template = container && is_template[raw(*container)];
        is_template[raw(object)] = is_inside_template || graph.attribute(object, tag::Prototype);
    }
    std::erase_if(objects, [&](ObjectIndex object) { return is_template[raw(object)]; });
    return objects;
}

} // namespace wild
