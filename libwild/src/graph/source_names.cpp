// Names the objects of a compiled scene, even those whose names were stripped, so that a source can refer to them.
#include "graph/source_names.hpp"

#include <fmt/core.h>

namespace wild {

std::string source_name(const Graph& graph, ObjectIndex object) {
    const std::string_view name = graph.name(object);
    if (name.empty())
        return fmt::format("_{:08X}", raw(graph[object].id));
    return std::string(name);
}

std::string source_path(const Graph& graph, ObjectIndex object) {
    // Paths start below the Scene and the World, which have the lowest type numbers.
    const std::optional<ObjectIndex> parent = graph[object].parent;
    if (!parent || is_scene_or_world(graph[*parent].type))
        return source_name(graph, object);
    return source_path(graph, *parent) + "." + source_name(graph, object);
}

} // namespace wild
