#include "link/link.hpp"

#include "geometry/arrays.hpp"
#include "script/compile_scripts.hpp"

namespace wild {
namespace {

/// A game's object has a frame only if it needs one.
void place_parents(Graph& graph) {
    const format::Ref identity{{}, {65536, 0, 0}, {0, 65536, 0}, {0, 0, 65536}};
    for (const ObjectIndex object : graph.walk()) {
        for (auto parent = graph.find_friend(object, graph[object].type == type::Move ? tag::Target : tag::Parent);
             parent && !graph.attribute(*parent, tag::Ref); parent = graph.find_friend(*parent, tag::Parent)) {
            graph.set(*parent, tag::Ref, bytes_of(identity));
            if (const auto holder = graph[*parent].parent; holder && graph[*holder].type != type::World)
                graph.set_friend(*parent, tag::Parent, *holder);
        }
    }
}

/// The engine need not look into those as it starts.
void mark_plain_sectors(Graph& graph) {
    for (const ObjectIndex object : graph.walk())
        if (graph[object].type == type::Sector && is_plain(graph, object))
            graph.set(object, tag::Flags,
                      bytes_of(static_cast<std::uint8_t>(
                          graph.attribute_as<std::uint8_t>(object, tag::Flags).value_or(0) | format::sector_plain)));
}

} // namespace

void finish_scene(Compiled& scene, std::optional<Target> target, ObjectReport& report) {
    Graph& graph = scene.graph;
    for (const ObjectIndex object : graph.walk()) {
        if (graph.attribute(object, tag::Linked))
            scene.linked.push_back(object);
        graph.remove(object, tag::Linked);
        graph.remove(object, tag::Implied);
    }
    place_parents(graph);
    check_ties(graph, report);
    frame_scene(graph);
    note_stretching(graph);
    order_statics(graph);
    mark_plain_sectors(graph);
    lay_out_pieces(graph, report);
    settle_colors(graph, target);
    assign_ids(graph);
    compile_scripts(graph, report);
    graph.set(Graph::root, tag::Needs, bytes_of(needs_of(graph)));
}

} // namespace wild
