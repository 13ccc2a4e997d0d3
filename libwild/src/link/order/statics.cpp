// The stage that bakes draw orders. It finds each arena's static sectors, builds a BSP tree over them
// (sector_tree.hpp), and stores that as the arena's STATICS, BRANCHES and PLANES and the sectors' PARTS.
#include "base/parallel.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/junctions.hpp"
#include "geometry/store.hpp"
#include "link/attributes.hpp"
#include "link/link.hpp"
#include "link/order/split_mesh.hpp"

#include <glm/ext/vector_int3_sized.hpp>

#include <map>

namespace wild {
namespace static_order {
namespace {

/// The numbers of children, and the indices into STATICS, must stay positive as 16-bit words.
constexpr std::size_t most_statics = 0x7fff;

/// What the whole scene does with its sectors.
struct SectorUsage {
    /// For each object, whether it is the target of a move.
    std::vector<bool> is_animated;
    std::map<MeshKey, std::size_t> users_of_mesh;
};

/// The static sectors of one arena.
struct ArenaSectors {
    std::vector<StaticSector> sectors;
    std::vector<std::uint16_t> child_numbers; ///< For each sector, its place among the arena's children.
};

SectorUsage find_usage(const Graph& graph, std::span<const ObjectIndex> objects) {
    SectorUsage usage;
    usage.is_animated.resize(graph.size());
    for (const ObjectIndex object : objects) {
        if (const auto target = graph.find_friend(object, tag::Target))
            usage.is_animated[raw(*target)] = true;
        if (graph.attribute(object, tag::Faces))
            ++usage.users_of_mesh[mesh_key(graph, holder_or_root(graph, object))];
    }
    return usage;
}

/// A sector's frame within its arena. It has none unless its PARENT friends lead to the arena through nothing but
/// the arena's own sectors, and none of those can move.
std::optional<Frame> static_frame(const Graph& graph, ObjectIndex sector, ObjectIndex arena, const SectorUsage& usage) {
    Frame frame;
    ObjectIndex object = sector;
    while (object != arena) {
        const bool is_own_sector = graph[object].type == type::Sector && graph[object].parent == arena;
        if (!is_own_sector || usage.is_animated[raw(object)] || graph.attribute(object, tag::Prototype))
            return std::nullopt;
        const auto ref = graph.attribute_as<format::Ref>(object, tag::Ref);
        const auto parent = graph.find_friend(object, tag::Parent);
        if (!ref || !parent)
            return std::nullopt;
        frame = from_ref(*ref) * frame;
        object = *parent;
    }
    return frame;
}

/// Returns nothing if the object has no faces, or can move.
std::optional<StaticSector> as_static_sector(const Graph& graph, ObjectIndex object, ObjectIndex arena,
                                             const SectorUsage& usage) {
    const auto shell = graph.child_of_type(object, type::Shell);
    if (!shell)
        return std::nullopt;
    if (!graph.attribute(*shell, tag::Faces))
        return std::nullopt;
    const std::optional<Frame> frame = static_frame(graph, object, arena, usage);
    if (!frame)
        return std::nullopt;

    // Cutting a shared mesh would give this sector a copy of its own, which costs more memory than it is worth.
    const bool shares_mesh = usage.users_of_mesh.at(mesh_key(graph, object)) > 1;
    const bool must_stay_whole = byte_attribute(graph, object, tag::Whole) == 1;
    const bool is_baked = (byte_attribute(graph, object, tag::Flags) & format::sector_ordered) != 0;
    return StaticSector{.load_mesh = [&graph, object] { return read_mesh(graph, object); },
                        .frame = *frame,
                        .box = box_of_points(graph, object, *frame),
                        .may_cut = is_baked && !shares_mesh && !must_stay_whole,
                        .face_count = array_attribute<format::Face>(graph, *shell, tag::Faces).size()};
}

ArenaSectors list_arena_sectors(const Graph& graph, ObjectIndex arena, const SectorUsage& usage) {
    ArenaSectors found;
    const std::vector<ObjectIndex>& children = graph[arena].children;
    for (std::size_t i = 0; i < std::min(children.size(), most_statics); ++i) {
        std::optional<StaticSector> sector = as_static_sector(graph, children[i], arena, usage);
        if (!sector)
            continue;
        found.sectors.push_back(std::move(*sector));
        found.child_numbers.push_back(static_cast<std::uint16_t>(i));
    }
    return found;
}

/// Closes the T-junctions between sectors, in those whose meshes may be changed.
void close_seams(Graph& graph, ObjectIndex arena, const ArenaSectors& statics) {
    const std::vector<StaticSector>& sectors = statics.sectors;
    if (sectors.size() < 2 || std::ranges::none_of(sectors, &StaticSector::may_cut))
        return;
    std::vector<std::vector<OpenSide>> sides(sectors.size());
    for_each_job(sectors.size(), mesh_parallel_threshold,
                 [&](std::size_t i) { sides[i] = open_sides(sectors[i].load_mesh(), sectors[i].frame); });
    std::vector<OpenSide> all_sides;
    for (const std::vector<OpenSide>& own : sides)
        all_sides.insert(all_sides.end(), own.begin(), own.end());
    const Junctions junctions(all_sides);

    std::vector<std::vector<Mesh>> mended(sectors.size());
    for_each_job(sectors.size(), mesh_parallel_threshold, [&](std::size_t i) {
        const auto has_junctions = [&](const OpenSide& side) { return !junctions.along(side).empty(); };
        if (!sectors[i].may_cut || std::ranges::none_of(sides[i], has_junctions))
            return;
        Mesh mesh = sectors[i].load_mesh();
        mesh.edges = explicit_edges(mesh);
        if (close_junctions(mesh, sides[i], junctions, sectors[i].frame))
            mended[i] = bake_mesh(std::move(mesh));
    });
    for (std::size_t i = 0; i < sectors.size(); ++i) {
        const ObjectIndex object = graph[arena].children[statics.child_numbers[i]];
        const bool fits_sector = mended[i].size() == 1;
        if (fits_sector)
            store_mesh(graph, mended[i][0], std::span(&object, 1));
    }
}

/// Gives each sector that the tree divides its PARTS, and its mesh with any cuts.
void store_splits(Graph& graph, ObjectIndex arena, const ArenaSectors& statics, const SectorTree& tree,
                  PartFinders& finders) {
    for (std::size_t i = 0; i < statics.sectors.size(); ++i) {
        if (tree.splits[i].empty())
            continue;
        const ObjectIndex object = graph[arena].children[statics.child_numbers[i]];
        const SplitMesh split = apply_splits(statics.sectors[i], tree.splits[i]);
        graph.set(object, tag::Parts, split.fragment_of_face);
        finders[object] = [frame = statics.sectors[i].frame, splits = tree.splits[i]](const Polygon& polygon) {
            return static_cast<std::uint8_t>(fragment_of(polygon, frame, splits));
        };
        if (statics.sectors[i].may_cut)
            store_mesh(graph, split.mesh, std::span(&object, 1));
    }
}

void store_leaves(Graph& graph, ObjectIndex arena, const ArenaSectors& statics, const SectorTree& tree) {
    std::vector<format::Static> entries;
    entries.reserve(tree.leaves.size());
    for (const Leaf& leaf : tree.leaves)
        entries.push_back(
            {.child = statics.child_numbers[leaf.sector], .part = static_cast<std::uint16_t>(leaf.fragment)});
    graph.set(arena, tag::Statics, bytes_of(entries));
}

/// The axis that a plane's normal points along, if there is one.
std::optional<std::uint32_t> axis_of(const Plane3d& plane) {
    for (int axis = 0; axis < 3; ++axis)
        if (plane.normal[axis] == 1)
            return static_cast<std::uint32_t>(axis);
    return std::nullopt;
}

format::Plane plane_record(const Plane3d& plane) {
    const glm::i16vec3 normal(glm::round(plane.normal * double{format::normal_one}));
    return {.normal = {normal.x, normal.y, normal.z}, .point = to_vector(plane.normal * plane.distance)};
}

/// An axis-aligned plane fits in its branch. Any other goes in PLANES, and the branch holds its index there.
void store_nodes(Graph& graph, ObjectIndex arena, const SectorTree& tree) {
    std::vector<Branch> branches;
    std::vector<format::Plane> planes;
    for (const BspNode& node : tree.nodes) {
        Branch branch{.first = node.first, .back = node.back_count, .front = node.front_count};
        if (const auto axis = axis_of(node.plane)) {
            branch.plane = *axis;
            branch.position = to_vector(Vec(node.plane.distance)).x;
        } else {
            branch.plane = format::plane_listed;
            branch.position = static_cast<std::int32_t>(planes.size());
            planes.push_back(plane_record(node.plane));
        }
        branches.push_back(branch);
    }
    if (!branches.empty())
        graph.set(arena, tag::Branches, bytes_of(to_records(branches)));
    if (!planes.empty())
        graph.set(arena, tag::Planes, bytes_of(planes));
}

void order_arena(Graph& graph, ObjectIndex arena, const SectorUsage& usage, PartFinders& finders) {
    const ArenaSectors statics = list_arena_sectors(graph, arena, usage);
    if (statics.sectors.empty())
        return;
    close_seams(graph, arena, statics);
    const SectorTree tree = build_sector_tree(statics.sectors);
    if (tree.leaves.size() > most_statics)
        throw Problem(fmt::format("an arena's static sectors have {} parts, over the limit of {}", tree.leaves.size(),
                                  most_statics),
                      "split the arena");
    store_splits(graph, arena, statics, tree, finders);
    store_leaves(graph, arena, statics, tree);
    store_nodes(graph, arena, tree);
}

} // namespace
} // namespace static_order

std::vector<bool> find_static_sectors(const Graph& graph) {
    const std::vector<ObjectIndex> objects = graph.walk();
    const static_order::SectorUsage usage = static_order::find_usage(graph, objects);
    std::vector<bool> is_static(graph.size());
    for (const ObjectIndex object : objects) {
        const ObjectIndex holder = holder_or_root(graph, object);
        if (graph[holder].type == type::Arena)
            is_static[raw(object)] = static_order::as_static_sector(graph, object, holder, usage).has_value();
    }
    return is_static;
}

PartFinders order_static_sectors(Graph& graph) {
    PartFinders finders;
    const std::vector<ObjectIndex> objects = graph.walk();
    const static_order::SectorUsage usage = static_order::find_usage(graph, objects);
    for (const ObjectIndex object : objects)
        if (graph[object].type == type::Arena)
            static_order::order_arena(graph, object, usage, finders);
    // WHOLE only instructs this stage, so the file need not store it.
    for (const ObjectIndex object : objects)
        graph.remove(object, tag::Whole);
    return finders;
}

} // namespace wild
