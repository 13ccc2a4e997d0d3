// Counts what the engine must have room for, so that it can size its memory without walking the scene.
#include "link/attributes.hpp"
#include "link/queries.hpp"

#include <wild/format/detail.hpp>

namespace wild {
namespace {

/// The fields of format::Needs, in the host's integers.
struct NeedCounts {
    std::size_t nodes = 0;
    std::size_t moves = 0;
    std::size_t scripted = 0;
    std::size_t statics = 0;
    std::size_t points = 0;
    std::size_t faces = 0;
    std::size_t most_points = 0;  ///< In any one sector.
    std::size_t most_ordered = 0; ///< Faces, branches or statics of any one object.

    /// Makes room for another set of objects as well.
    void add(const NeedCounts& other) {
        nodes += other.nodes;
        moves += other.moves;
        scripted += other.scripted;
        statics += other.statics;
        points += other.points;
        faces += other.faces;
        most_points = std::max(most_points, other.most_points);
        most_ordered = std::max(most_ordered, other.most_ordered);
    }

    /// Makes room for another set of objects instead, if that needs more.
    void raise_to(const NeedCounts& other) {
        nodes = std::max(nodes, other.nodes);
        moves = std::max(moves, other.moves);
        scripted = std::max(scripted, other.scripted);
        statics = std::max(statics, other.statics);
        points = std::max(points, other.points);
        faces = std::max(faces, other.faces);
        most_points = std::max(most_points, other.most_points);
        most_ordered = std::max(most_ordered, other.most_ordered);
    }

    format::Needs to_record() const {
        return {.nodes = static_cast<std::uint32_t>(nodes),
                .moves = static_cast<std::uint32_t>(moves),
                .scripted = static_cast<std::uint32_t>(scripted),
                .statics = static_cast<std::uint32_t>(statics),
                .points = static_cast<std::uint32_t>(points),
                .faces = static_cast<std::uint32_t>(faces),
                .most_points = static_cast<std::uint16_t>(most_points),
                .most_ordered = static_cast<std::uint16_t>(most_ordered)};
    }
};

/// What one object needs, without its children.
NeedCounts count_object(const Graph& graph, ObjectIndex object) {
    NeedCounts counts;
    const TypeId id = graph[object].type;
    // The Scene and the World are not counted, since the engine always has room for them.
    if (becomes_node(id) && !is_scene_or_world(id))
        counts.nodes = 1;
    if (id == type::Move)
        counts.moves = 1;
    counts.scripted = array_attribute<format::U16>(graph, object, tag::Definition).size();
    counts.statics = array_attribute<format::Static>(graph, object, tag::Statics).size();
    counts.points = array_attribute<format::Point>(graph, object, tag::Points).size();
    counts.faces = array_attribute<format::Face>(graph, object, tag::Faces).size();
    const std::size_t branches = array_attribute<format::Branch>(graph, object, tag::Branches).size();
    counts.most_points = counts.points;
    counts.most_ordered = std::max({counts.statics, counts.faces, branches});
    if (const auto details = graph.attribute(object, tag::Details)) {
        std::size_t first_point = 0;
        for (const format::Detail& level : levels_of(records<format::Details>(*details).front())) {
            counts.most_points = std::max(counts.most_points, level.points - std::exchange(first_point, level.points));
            counts.most_ordered = std::max<std::size_t>({counts.most_ordered, level.faces, level.branches});
        }
    }
    return counts;
}

} // namespace

std::vector<format::Needs> needs_of(const Graph& graph) {
    NeedCounts resident;
    std::vector<NeedCounts> streamed_arenas;
    std::vector<bool> is_streamed(graph.size());
    // The walk finishes one arena before it starts the next, so a streamed object belongs to the last one seen.
    for (const ObjectIndex object : graph.walk()) {
        const bool starts_arena = graph.attribute(object, tag::Streamed).has_value();
        if (starts_arena)
            streamed_arenas.emplace_back();
        is_streamed[raw(object)] = starts_arena || is_streamed[raw(holder_or_root(graph, object))];
        if (is_streamed[raw(object)])
            streamed_arenas.back().add(count_object(graph, object));
        else
            resident.add(count_object(graph, object));
    }
    if (streamed_arenas.empty())
        return {resident.to_record()};

    NeedCounts all = resident;
    NeedCounts any_one_arena;
    for (const NeedCounts& arena : streamed_arenas) {
        all.add(arena);
        any_one_arena.raise_to(arena);
    }
    return {all.to_record(), resident.to_record(), any_one_arena.to_record()};
}

} // namespace wild
