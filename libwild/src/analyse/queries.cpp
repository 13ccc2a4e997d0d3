// Answers small questions about a graph for the checks and the dumps.
#include "analyse/queries.hpp"

namespace wild {

bool is_whole_linked_scene(const Graph& graph) {
    return !graph.is_part && graph[Graph::root].type == type::Scene;
}

ByteSpan attribute_or_empty(const Graph& graph, ObjectIndex object, Tag tag) {
    return graph.attribute(object, tag).value_or(ByteSpan());
}

std::vector<ObjectIndex> shell_textures(const Graph& graph, ObjectIndex sector) {
    const auto shell = graph.child_of_type(sector, type::Shell);
    if (!shell)
        return {};
    // A shell has no friends but its textures.
    std::vector<ObjectIndex> textures;
    for (const Friend& texture : graph[*shell].friends)
        textures.push_back(texture.target);
    return textures;
}

} // namespace wild
