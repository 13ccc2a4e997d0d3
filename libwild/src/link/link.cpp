// Runs the link stages in order. Those that are too small for a file of their own are here too.
#include "link/link.hpp"

#include "geometry/arrays.hpp"
#include "link/attributes.hpp"
#include "script/compile_scripts.hpp"

namespace wild {
namespace {

/// Removes the attributes that only joining parts needs. Splitting needs to know which objects came by a link, so
/// those are listed beside the graph.
void remove_part_marks(Compiled& scene) {
    Graph& graph = scene.graph;
    for (const ObjectIndex object : graph.walk()) {
        if (graph.attribute(object, tag::Linked))
            scene.linked.push_back(object);
        graph.remove(object, tag::Linked);
        graph.remove(object, tag::Implied);
    }
}

/// Gives an object that has no frame the same frame as its holder, and so on upwards until one has a frame already.
void ensure_frame(Graph& graph, ObjectIndex start) {
    std::optional<ObjectIndex> object = start;
    while (object && !graph.attribute(*object, tag::Ref)) {
        graph.set(*object, tag::Ref, bytes_of(identity_ref));
        const std::optional<ObjectIndex> holder = graph[*object].parent;
        if (holder && graph[*holder].type != type::World)
            graph.set_friend(*object, tag::Parent, *holder);
        object = graph.find_friend(*object, tag::Parent);
    }
}

/// An object of a game's own type normally has no frame. It needs one if it is a parent, or the target of a move.
void add_missing_frames(Graph& graph) {
    for (const ObjectIndex object : graph.walk()) {
        const Tag relation = graph[object].type == type::Move ? tag::Target : tag::Parent;
        if (const auto other = graph.find_friend(object, relation))
            ensure_frame(graph, *other);
    }
}

void apply_detail_options(Graph& graph, const DetailOptions& options) {
    if (options.pixel_error)
        graph.set(Graph::root, tag::PixelError, bytes_of(*options.pixel_error));
    if (options.fps)
        graph.set(Graph::root, tag::Fps, bytes_of(*options.fps));
}

/// Flags the sectors that hold nothing but their geometry, so that the engine need not look into them as it starts.
void mark_plain_sectors(Graph& graph) {
    for (const ObjectIndex object : graph.walk()) {
        if (graph[object].type != type::Sector || !is_plain(graph, object))
            continue;
        const auto flags = static_cast<std::uint8_t>(byte_attribute(graph, object, tag::Flags) | format::sector_plain);
        graph.set(object, tag::Flags, bytes_of(flags));
    }
}

} // namespace

PreparedScene prepare_scene(Compiled& scene, const LinkOptions& options, ObjectReport& report) {
    Graph& graph = scene.graph;
    remove_part_marks(scene);
    add_missing_frames(graph);
    apply_detail_options(graph, options.detail);
    check_lifetimes(graph, report);
    set_default_camera(graph);
    mark_stretched_scene(graph);

    PreparedScene prepared;
    prepared.levels = find_walked_arenas(graph);
    settle_optional_backs(graph, prepared.levels);
    options.announce("ordering");
    prepared.parts = order_static_sectors(graph);
    bake_box_trees(graph, prepared.levels);
    options.announce("simplifying");
    prepared.meshes = find_detail_levels(graph, prepared.levels);
    return prepared;
}

void complete_scene(Graph& graph, const PreparedScene& prepared, const DetailPlan& plan, const LinkOptions& options,
                    ObjectReport& report) {
    const DetailsBySector details = store_detail_levels(graph, prepared.meshes, prepared.parts, plan.coarsenings);
    options.announce("baking visibility");
    std::vector<WalkedArena> sampled = prepared.levels;
    std::erase_if(sampled, [&](const WalkedArena& level) {
        return plan.stand_ins.contains(level.arena) || plan.without_visibility.contains(level.arena);
    });
    ShownFaces shown = bake_visibility(graph, sampled, details);
    for (const auto& [arena, stand_ins] : plan.stand_ins)
        shown.append_range(store_stand_ins(graph, *stand_ins));
    bake_static_light(graph, prepared.levels);
    mark_plain_sectors(graph);
    lay_out_arenas(graph, report);
    assign_colors(graph, options.target, shown);
    assign_ids(graph);
    compile_scripts(graph, report);
    graph.set(Graph::root, tag::Needs, bytes_of(needs_of(graph)));
}

} // namespace wild
