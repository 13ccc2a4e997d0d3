// Finds frames that scale or shear. The format allows them, but the engine takes every frame's axes to be orthonormal.
#include "link/link.hpp"

#include <glm/matrix.hpp>

namespace wild {
namespace {

/// Lets through axes that a source gives with only a few digits.
constexpr double orthonormal_tolerance = 0.005;

/// A matrix is orthonormal if its transpose is its inverse.
bool is_orthonormal(const glm::dmat3& axes) {
    const glm::dmat3 error = glm::transpose(axes) * axes - glm::dmat3(1);
    const double worst = std::max({glm::length(error[0]), glm::length(error[1]), glm::length(error[2])});
    return worst <= orthonormal_tolerance;
}

} // namespace

std::optional<ObjectIndex> first_stretched(const Graph& graph) {
    for (const ObjectIndex object : graph.walk()) {
        const Tag frame_tag = object == Graph::root ? tag::Camera : tag::Ref;
        const auto ref = graph.attribute_as<format::Ref>(object, frame_tag);
        if (ref && !is_orthonormal(from_ref(*ref).axes))
            return object;
    }
    return std::nullopt;
}

void mark_stretched_scene(Graph& graph) {
    if (const auto object = first_stretched(graph))
        graph.set(Graph::root, tag::Stretched, as_bytes(graph.path(*object) + '\0'));
}

} // namespace wild
