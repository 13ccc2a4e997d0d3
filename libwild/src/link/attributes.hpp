// Ways to read and write a graph's attributes that several of the link stages share.
#pragma once

#include <wild/graph.hpp>
#include <wild/schema.hpp>

#include <glm/vec3.hpp>

namespace wild {

/// The REF of an object that is neither moved nor turned. Its axes are in 16.16 fixed point.
inline constexpr format::Ref identity_ref{.o = {}, .i = {65536, 0, 0}, .j = {0, 65536, 0}, .k = {0, 0, 65536}};

/// The entries of an attribute that is an array. It is empty if the object lacks the attribute.
template <class Record>
std::span<const Record> array_attribute(const Graph& graph, ObjectIndex object, Tag tag) {
    return records<Record>(graph.attribute(object, tag).value_or(ByteSpan()));
}

/// The value of a one-byte attribute, or `fallback` if the object lacks the attribute.
inline std::uint8_t byte_attribute(const Graph& graph, ObjectIndex object, Tag tag, std::uint8_t fallback = 0) {
    return graph.attribute_as<std::uint8_t>(object, tag).value_or(fallback);
}

/// The object that holds this one in the tree. The root counts as its own holder.
inline ObjectIndex holder_or_root(const Graph& graph, ObjectIndex object) {
    return graph[object].parent.value_or(object);
}

/// The child of the World or of the Scene that is this object, or that holds it.
inline ObjectIndex child_of_world_around(const Graph& graph, ObjectIndex object) {
    while (const auto holder = graph[object].parent) {
        if (is_scene_or_world(graph[*holder].type))
            break;
        object = *holder;
    }
    return object;
}

/// An entry of POINTS in floating point.
inline glm::dvec3 stored_position(const format::Point& point) {
    return {static_cast<std::int16_t>(point.x), static_cast<std::int16_t>(point.y), static_cast<std::int16_t>(point.z)};
}

} // namespace wild
