#include "graph/source_names.hpp"

#include <fmt/core.h>

namespace wild {

std::string source_name(const Graph& graph, ObjectIndex object) {
    const std::string_view name = graph.name(object);
    return name.empty() ? fmt::format("_{:08X}", raw(graph[object].id)) : std::string(name);
}

std::string source_path(const Graph& graph, ObjectIndex object) {
    const auto holder = graph[object].parent;
    return (holder && graph[*holder].type > type::World ? source_path(graph, *holder) + "." : "") +
           source_name(graph, object);
}

} // namespace wild
