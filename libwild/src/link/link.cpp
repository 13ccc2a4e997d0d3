#include "../geometry/arrays.hpp"
#include "parts.hpp"

#include <wild/link.hpp>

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

void finish_scene(Compiled& scene, std::optional<Target> target, Complaints& complaints) {
    Graph& graph = scene.graph;
    for (const ObjectIndex object : graph.walk()) {
        if (graph.attribute(object, tag::Linked))
            scene.linked.push_back(object);
        graph.remove(object, tag::Linked);
        graph.remove(object, tag::Implied);
    }
    try {
        place_parents(graph);
        check_ties(graph, complaints);
        frame_scene(graph);
        note_stretching(graph);
        order_statics(graph);
        mark_plain_sectors(graph);
        lay_out_pieces(graph, complaints);
        settle_colors(graph, target);
        assign_ids(graph);
        compile_scripts(graph, complaints);
        graph.set(Graph::root, tag::Needs, bytes_of(needs_of(graph)));
        check_budgets(graph, complaints);
    } catch (const Problem& problem) {
        complaints.push_back({Graph::root, problem});
    }
}

Result<Compiled> link(std::span<const std::filesystem::path> inputs, std::optional<Target> target) {
    Joiner joiner({inputs.begin(), inputs.end()});
    Complaints complaints;
    Result<Compiled> result = guarded(
        [&] {
            if (inputs.size() == 1) {
                Unpacked file = read_unpacked(inputs[0]);
                if (const auto main = main_file_of(inputs[0], file.bytes))
                    throw Problem(fmt::format("it is a piece of '{}'", main->string()), "give that file instead",
                                  inputs[0].string());
                if (const Unit unit(inputs[0], std::move(file), nullptr); !unit.graph.is_part) {
                    Compiled scene = join_pieces(unit, unit);
                    check_palettes(scene.graph, target);
                    return scene;
                }
            }
            joiner.add_given();
            Compiled scene = joiner.finish(complaints);
            if (complaints.empty())
                finish_scene(scene, target, complaints);
            return scene;
        },
        inputs.empty() ? "" : inputs[0].string());
    for (const Complaint& complaint : complaints) {
        result.value.reset();
        result.diagnostics.push_back(
            complaint.located.value_or(Diagnostic{.file = joiner.origin(complaint.object).first,
                                                  .message = complaint.problem.what(),
                                                  .fix = complaint.problem.fix()}));
    }
    return result;
}

std::string source_name(const Graph& graph, ObjectIndex object) {
    const std::string_view name = graph.name(object);
    return name.empty() ? fmt::format("_{:08X}", raw(graph[object].id)) : std::string(name);
}

std::string source_path(const Graph& graph, ObjectIndex object) {
    const auto holder = graph[object].parent;
    return (holder && graph[*holder].type > type::World ? source_path(graph, *holder) + "." : "") +
           source_name(graph, object);
}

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
