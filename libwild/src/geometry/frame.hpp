// Coordinate frames, which say where an object is and how it is rotated, and their fixed-point form in a file.
//
// An object's REF attribute is its frame relative to the object that its Parent friend names. (A friend is a reference
// from one object to another.) That hierarchy of transforms is separate from the tree in which objects hold each other.
#pragma once

#include <wild/graph.hpp>

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace wild {

/// An affine transform from an object's local coordinates to those of the space around it.
struct Frame {
    glm::dvec3 origin{0};
    glm::dmat3 axes{1}; ///< The columns are the local X, Y and Z axes.

    /// Transforms a point from local coordinates.
    glm::dvec3 operator()(const glm::dvec3& point) const { return origin + axes * point; }

    /// The transform that applies `inner` first, and then this frame.
    Frame operator*(const Frame& inner) const { return {.origin = (*this)(inner.origin), .axes = axes * inner.axes}; }
};

/// Expresses `frame` in the coordinates of `reference`, which must be rigid.
Frame relative_to(const Frame& reference, const Frame& frame);

/// The rotation for Euler angles that are applied about X, then Y, then Z.
glm::dmat3 rotation_from_degrees(const glm::dvec3& degrees);

/// The rotation whose Z axis points along `direction` and whose X axis is horizontal, as for a camera with no roll.
glm::dmat3 looking_along(const glm::dvec3& direction);

/// Rounds to whole units. Throws a Problem if a coordinate does not fit in 32 bits.
format::Vector to_vector(const glm::dvec3& vector);
glm::dvec3 from_vector(const format::Vector& vector);

/// Encodes a frame as a REF attribute, with the origin in whole units and the axes in 16.16 fixed point.
format::Ref to_ref(const Frame& frame);
Frame from_ref(const format::Ref& ref);

/// The local-to-world transform of each object, by the object's index. Throws a Problem if Parent friends form a cycle.
std::vector<Frame> world_frames(const Graph& graph);

/// An object on a cycle of Parent friends, if there is such a cycle.
std::optional<ObjectIndex> parent_cycle(const Graph& graph);

/// The objects from `top` down that appear in the world, each before its children. Prototypes and their contents are
/// left out, because they are only templates from which a game makes copies.
std::vector<ObjectIndex> placed_objects(const Graph& graph, ObjectIndex top = Graph::root);

} // namespace wild
