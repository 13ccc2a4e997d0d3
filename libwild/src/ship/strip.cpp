// Removes the names that a game does not need, to make its files smaller.
#include <wild/ship.hpp>

namespace wild {

void strip_names(Graph& graph) {
    // Finding an object by its path needs the names of all that hold it. So children are visited before their parents.
    std::vector<ObjectIndex> objects = graph.walk();
    std::ranges::reverse(objects);
    std::vector<bool> holds_kept_name(graph.size());
    for (const ObjectIndex object : objects) {
        const bool keeps_name = holds_kept_name[raw(object)] || graph.attribute(object, tag::KeepName);
        if (!keeps_name)
            graph.remove(object, tag::Name);
        else if (const auto parent = graph[object].parent)
            holds_kept_name[raw(*parent)] = true;
    }
}

} // namespace wild
