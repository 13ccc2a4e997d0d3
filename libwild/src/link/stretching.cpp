#include "geometry/frame.hpp"
#include "link/link.hpp"

#include <glm/matrix.hpp>

namespace wild {

std::optional<ObjectIndex> first_stretched(const Graph& graph) {
    for (const ObjectIndex object : graph.walk()) {
        const auto ref = graph.attribute_as<format::Ref>(object, object == Graph::root ? tag::Camera : tag::Ref);
        const glm::dmat3 axes = ref ? from_ref(*ref).axes : glm::dmat3(1);
        const glm::dmat3 error = glm::transpose(axes) * axes - glm::dmat3(1);
        if (std::max({glm::length(error[0]), glm::length(error[1]), glm::length(error[2])}) > 0.005)
            return object;
    }
    return std::nullopt;
}

void note_stretching(Graph& graph) {
    if (const auto object = first_stretched(graph))
        graph.set(Graph::root, tag::Stretched, as_bytes(graph.path(*object) + '\0'));
}

} // namespace wild
