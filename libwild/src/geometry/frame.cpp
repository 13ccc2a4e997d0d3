#include "geometry/frame.hpp"

#include "base/text.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace wild {
namespace {

constexpr double fixed_one = 65536;

glm::dmat3 about(int axis, double degrees) {
    const double radians = glm::radians(std::fmod(degrees, 360));
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    glm::dmat3 turn(1);
    turn[a][a] = turn[b][b] = std::cos(radians);
    turn[a][b] = std::sin(radians);
    turn[b][a] = -turn[a][b];
    return turn;
}

/// Calls `visit` with each object after its Parent. Stops at an object on a cycle, and returns it.
template <class Visit>
std::optional<ObjectIndex> parents_first(const Graph& graph, const Visit& visit) {
    enum class Seen : std::uint8_t { No, Waiting, Done };
    std::vector<Seen> seen(graph.size());
    std::vector<ObjectIndex> chain;
    for (std::uint32_t first = 0; first < graph.size(); ++first) {
        for (std::optional each = ObjectIndex{first}; each && seen[raw(*each)] != Seen::Done;
             each = graph.find_friend(*each, tag::Parent)) {
            if (std::exchange(seen[raw(*each)], Seen::Waiting) == Seen::Waiting)
                return each;
            chain.push_back(*each);
        }
        for (; !chain.empty(); chain.pop_back()) {
            visit(chain.back());
            seen[raw(chain.back())] = Seen::Done;
        }
    }
    return std::nullopt;
}

} // namespace

glm::dmat3 rotation_from_degrees(const glm::dvec3& degrees) {
    return about(2, degrees.z) * about(1, degrees.y) * about(0, degrees.x);
}

glm::dmat3 looking_along(const glm::dvec3& direction) {
    const glm::dvec3 k = glm::normalize(direction);
    const glm::dvec3 i = k.x == 0 && k.z == 0 ? glm::dvec3(1, 0, 0) : glm::normalize(glm::dvec3(k.z, 0, -k.x));
    return {i, glm::cross(k, i), k};
}

format::Vector to_vector(const glm::dvec3& vector) {
    const auto whole = [](double value) {
        const double rounded = std::round(value);
        if (!(rounded >= INT32_MIN && rounded <= INT32_MAX))
            throw Problem(fmt::format("the coordinate {:.0f} does not fit in 32 bits", value), "use a smaller scale");
        return static_cast<std::int32_t>(rounded);
    };
    return {whole(vector.x), whole(vector.y), whole(vector.z)};
}

glm::dvec3 from_vector(const format::Vector& vector) {
    return {std::int32_t{vector.x}, std::int32_t{vector.y}, std::int32_t{vector.z}};
}

format::Ref to_ref(const Frame& frame) {
    const glm::dmat3 axes = frame.axes * fixed_one;
    return {to_vector(frame.origin), to_vector(axes[0]), to_vector(axes[1]), to_vector(axes[2])};
}

Frame from_ref(const format::Ref& ref) {
    return {from_vector(ref.o), glm::dmat3(from_vector(ref.i), from_vector(ref.j), from_vector(ref.k)) / fixed_one};
}

std::vector<Frame> world_frames(const Graph& graph) {
    std::vector<Frame> frames(graph.size());
    const auto cycle = parents_first(graph, [&](ObjectIndex object) {
        const auto ref = graph.attribute_as<format::Ref>(object, tag::Ref);
        const auto parent = graph.find_friend(object, tag::Parent);
        frames[raw(object)] = (parent ? frames[raw(*parent)] : Frame()) * (ref ? from_ref(*ref) : Frame());
    });
    if (cycle)
        throw Problem(fmt::format("{} is its own Parent's ancestor", quote(graph.path(*cycle))));
    return frames;
}

std::optional<ObjectIndex> parent_cycle(const Graph& graph) {
    return parents_first(graph, [](ObjectIndex) {});
}

std::vector<ObjectIndex> placed_objects(const Graph& graph, ObjectIndex top) {
    std::vector<ObjectIndex> objects = graph.walk(top);
    std::vector<bool> hidden(graph.size());
    for (const ObjectIndex object : objects) {
        const auto parent = graph[object].parent;
        hidden[raw(object)] = graph.attribute(object, tag::Prototype) || (parent && hidden[raw(*parent)]);
    }
    std::erase_if(objects, [&](ObjectIndex object) { return hidden[raw(object)]; });
    return objects;
}

} // namespace wild
