// Bakes the meshes of a scene in parallel, and then stores them in order, so that the graph does not depend on timing.
// Baking may split a mesh that is too large for one sector into submeshes, and each further submesh gets a new sector.
#include "front/bake_scene.hpp"

#include "base/parallel.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/frame.hpp"
#include "geometry/store.hpp"

#include <set>

namespace wild {
namespace {

/// Starting threads takes longer than baking a scene with this many faces.
constexpr std::size_t most_faces_for_one_thread = 300;

/// The attributes that the sector of a further submesh copies from the sector of the first.
constexpr std::array inherited_attributes{tag::Flags, tag::Prototype, tag::Whole, tag::Solid, tag::CollisionOnly};

/// As much of a mesh as one sector holds.
struct Submesh {
    Mesh mesh;
    std::vector<MeshArray> arrays; ///< The mesh as it is encoded in the file.
};

/// The result of baking one mesh. A problem waits here because only the main thread may use the report.
struct BakeOutcome {
    std::vector<Submesh> submeshes;
    std::optional<Problem> problem;
};

Submesh encode_submesh(Mesh mesh) {
    std::vector<MeshArray> arrays = to_arrays(mesh);
    return {.mesh = std::move(mesh), .arrays = std::move(arrays)};
}

/// Moves the mesh out of `source`. This may run in any thread.
BakeOutcome bake_and_encode(SceneMesh& source) {
    BakeOutcome outcome;
    try {
        if (source.bake) {
            for (Mesh& mesh : bake_mesh(std::move(source.mesh)))
                outcome.submeshes.push_back(encode_submesh(std::move(mesh)));
        } else {
            outcome.submeshes.push_back(encode_submesh(std::move(source.mesh)));
        }
    } catch (const Problem& problem) {
        outcome.problem = problem;
    }
    return outcome;
}

std::vector<BakeOutcome> bake_all(std::span<SceneMesh> meshes) {
    std::size_t faces = 0;
    for (const SceneMesh& source : meshes)
        faces += source.mesh.faces.size();
    const std::size_t fewest_meshes_for_threads = faces > most_faces_for_one_thread ? 2 : SIZE_MAX;

    std::vector<BakeOutcome> outcomes(meshes.size());
    for_each_job(meshes.size(), fewest_meshes_for_threads,
                 [&](std::size_t i) { outcomes[i] = bake_and_encode(meshes[i]); });
    return outcomes;
}

/// Returns `count` names for new siblings of a sector, such as Hull_2 and Hull_3, skipping those in use.
std::vector<std::string> free_sibling_names(const Graph& graph, ObjectIndex sector, std::size_t count) {
    const ObjectIndex parent = graph[sector].parent.value_or(sector);
    std::set<std::string_view> taken;
    for (const ObjectIndex sibling : graph[parent].children)
        taken.insert(graph.name(sibling));

    std::vector<std::string> names;
    for (std::size_t suffix = 2; names.size() < count; ++suffix) {
        std::string name = fmt::format("{}_{}", graph.name(sector), suffix);
        if (!taken.contains(name))
            names.push_back(std::move(name));
    }
    return names;
}

/// Adds an empty sibling that moves with `sector`, to hold a further submesh.
ObjectIndex add_submesh_sector(Graph& graph, ObjectIndex sector, std::string_view name) {
    const ObjectIndex added = graph.add(graph[sector].parent, type::Sector);
    graph.set_name(added, name);
    graph.set(added, tag::Ref, bytes_of(to_ref(Frame())));
    for (const Attribute& attribute : graph[sector].attributes) {
        if (std::ranges::count(inherited_attributes, attribute.tag) != 0)
            graph.set(added, attribute.tag, attribute.value);
    }
    graph.set_friend(added, tag::Parent, sector);

    for (const TypeId geometry_type : {type::Nebula, type::Wire, type::Shell}) {
        if (const auto original = graph.child_of_type(sector, geometry_type)) {
            const ObjectIndex copy = graph.add(added, geometry_type);
            graph[copy].friends = graph[*original].friends;
        }
    }
    return added;
}

/// Stores the first submesh in each of the sectors, and the other submeshes in new siblings of each.
void store_submeshes(Graph& graph, std::span<const Submesh> submeshes, const std::vector<ObjectIndex>& sectors) {
    std::vector<std::vector<ObjectIndex>> sectors_of_submesh(submeshes.size());
    sectors_of_submesh[0] = sectors;
    if (submeshes.size() > 1) {
        for (const ObjectIndex sector : sectors) {
            const std::vector<std::string> names = free_sibling_names(graph, sector, submeshes.size() - 1);
            for (std::size_t i = 1; i < submeshes.size(); ++i)
                sectors_of_submesh[i].push_back(add_submesh_sector(graph, sector, names[i - 1]));
        }
    }
    for (std::size_t i = 0; i < submeshes.size(); ++i)
        store_arrays(graph, submeshes[i].mesh, submeshes[i].arrays, sectors_of_submesh[i]);
}

} // namespace

Graph bake_scene(ResolvedScene scene, Report& report) {
    std::vector<BakeOutcome> outcomes = bake_all(scene.meshes);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const SceneMesh& source = scene.meshes[i];
        // Moving the outcome out frees each mesh as soon as it is stored.
        const BakeOutcome outcome = std::move(outcomes[i]);
        if (outcome.problem)
            report.error(source.at, *outcome.problem);
        else
            report.attempt(source.at, [&] { store_submeshes(scene.graph, outcome.submeshes, source.sectors); });
    }
    return std::move(scene.graph);
}

} // namespace wild
