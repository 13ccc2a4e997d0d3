// The engine ties an object to its parent, and a move to its target, when it makes them. So those must exist by then.
#include "../base/text.hpp"
#include "link.hpp"

namespace wild {

void check_ties(const Graph& graph, Complaints& complaints) {
    // By object: the innermost prototype or streamed arena that it is or is in, or else the root.
    std::vector<ObjectIndex> homes(graph.size(), Graph::root);
    const std::vector<ObjectIndex> objects = graph.walk();
    const auto above = [&](ObjectIndex object) { return homes[raw(graph[object].parent.value_or(object))]; };
    for (const ObjectIndex object : objects)
        homes[raw(object)] =
            graph.attribute(object, tag::Prototype) || graph.attribute(object, tag::Streamed) ? object : above(object);
    for (const ObjectIndex object : objects) {
        const bool is_move = graph[object].type == type::Move;
        const auto other = graph.find_friend(object, is_move ? tag::Target : tag::Parent);
        if (!other)
            continue;
        const ObjectIndex needed = homes[raw(*other)];
        ObjectIndex home = homes[raw(object)];
        while (home != needed && home != Graph::root)
            home = above(home);
        if (home == needed)
            continue;
        const bool is_prototype = graph.attribute(needed, tag::Prototype).has_value();
        complaints.push_back(
            {object, Problem(fmt::format("its {} {} is in the {} {}, which is {}", is_move ? "target" : "parent",
                                         quote(graph.path(*other)), is_prototype ? "prototype" : "streamed arena",
                                         quote(graph.path(needed)),
                                         is_prototype ? "no part of the world" : "not always loaded"),
                             is_prototype ? "name an instance instead, or move this into the prototype"
                                          : "move this into that arena")});
    }
}

} // namespace wild
