// Frames: where an object is, and how it is turned.
#pragma once

#include <wild/graph.hpp>

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace wild {

struct Frame {
    glm::dvec3 origin{0};
    glm::dmat3 axes{1};

    glm::dvec3 operator()(const glm::dvec3& point) const { return origin + axes * point; }
    Frame operator*(const Frame& inner) const { return {(*this)(inner.origin), axes * inner.axes}; }
};

/// Turns about X, then Y, then Z.
glm::dmat3 rotation_from_degrees(const glm::dvec3& degrees);
/// K points along `direction` and I is level.
glm::dmat3 looking_along(const glm::dvec3& direction);

/// Rounds to whole units. Throws a Problem if that takes more than 32 bits.
format::Vector to_vector(const glm::dvec3& vector);
glm::dvec3 from_vector(const format::Vector& vector);
format::Ref to_ref(const Frame& frame);
Frame from_ref(const format::Ref& ref);

/// Each object's frame in the world, by its index. Throws a Problem if Parent friends form a cycle.
std::vector<Frame> world_frames(const Graph& graph);

/// An object on a cycle of Parent friends, if there is one.
std::optional<ObjectIndex> parent_cycle(const Graph& graph);

/// The objects that are part of the world, in walk order: all but prototypes and what they hold.
std::vector<ObjectIndex> placed_objects(const Graph& graph, ObjectIndex top = Graph::root);

} // namespace wild
