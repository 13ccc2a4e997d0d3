#include <wild/ship.hpp>

namespace wild {

void strip_names(Graph& graph) {
    std::vector<bool> kept(graph.size());
    std::vector<ObjectIndex> objects = graph.walk();
    std::ranges::reverse(objects);
    for (const ObjectIndex object : objects) {
        if (!kept[raw(object)] && !graph.attribute(object, tag::KeepName))
            graph.remove(object, tag::Name);
        else if (const auto parent = graph[object].parent)
            kept[raw(*parent)] = true;
    }
}

} // namespace wild
