#include "front/bake_scene.hpp"

#include "base/parallel.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/frame.hpp"
#include "geometry/store.hpp"

#include <future>
#include <set>

namespace wild {

namespace {

/// Starting threads takes longer than baking this.
constexpr std::size_t few_faces = 300;

std::vector<Mesh> only(Mesh mesh) {
    std::vector<Mesh> one;
    one.push_back(std::move(mesh));
    return one;
}

/// A brother that moves with the sector, and holds one more piece of its mesh.
ObjectIndex add_piece(Graph& graph, ObjectIndex sector, std::set<std::string>& names, std::size_t& number) {
    const ObjectIndex piece = graph.add(graph[sector].parent, type::Sector);
    std::string name;
    while (!names.insert(name = fmt::format("{}_{}", graph.name(sector), ++number)).second) {
    }
    graph.set_name(piece, name);
    graph.set(piece, tag::Ref, bytes_of(to_ref({})));
    for (const Attribute& attribute : std::vector(graph[sector].attributes))
        if (attribute.tag == tag::Flags || attribute.tag == tag::Prototype || attribute.tag == tag::Whole)
            graph.set(piece, attribute.tag, attribute.value);
    graph.set_friend(piece, tag::Parent, sector);
    for (const TypeId part : {type::Nebula, type::Wire, type::Shell}) {
        if (const auto original = graph.child_of_type(sector, part)) {
            const ObjectIndex copy = graph.add(piece, part);
            graph[copy].friends = graph[*original].friends;
        }
    }
    return piece;
}

using Pieces = std::vector<std::pair<Mesh, std::vector<MeshArray>>>;

Pieces make_pieces(SceneMesh& entry) {
    Pieces pieces;
    for (Mesh& mesh : entry.baked ? bake_mesh(std::move(entry.mesh)) : only(std::move(entry.mesh))) {
        std::vector<MeshArray> arrays = to_arrays(mesh);
        pieces.emplace_back(std::move(mesh), std::move(arrays));
    }
    return pieces;
}

void store_pieces(Graph& graph, const Pieces& pieces, std::span<const ObjectIndex> sectors) {
    std::vector<std::vector<ObjectIndex>> holders(pieces.size());
    holders[0].assign(sectors.begin(), sectors.end());
    for (const ObjectIndex sector : pieces.size() > 1 ? sectors : std::span<const ObjectIndex>()) {
        std::set<std::string> names;
        for (const ObjectIndex brother : graph[graph[sector].parent.value_or(sector)].children)
            names.emplace(graph.name(brother));
        for (std::size_t i = 1, number = 1; i < pieces.size(); ++i)
            holders[i].push_back(add_piece(graph, sector, names, number));
    }
    for (std::size_t i = 0; i < pieces.size(); ++i)
        store_arrays(graph, pieces[i].first, pieces[i].second, holders[i]);
}

} // namespace

Graph bake(Scene scene, Report& report) {
    std::size_t faces = 0;
    for (const SceneMesh& entry : scene.meshes)
        faces += entry.mesh.faces.size();
    // A future keeps a mesh's problem until its turn to be reported.
    std::vector<std::future<Pieces>> results(scene.meshes.size());
    for_each_job(results.size(), faces > few_faces ? 2 : SIZE_MAX, [&](std::size_t i) {
        std::packaged_task<Pieces(SceneMesh&)> task(make_pieces);
        results[i] = task.get_future();
        task(scene.meshes[i]);
    });
    for (std::size_t i = 0; i < results.size(); ++i)
        report.attempt(scene.meshes[i].at,
                       [&] { store_pieces(scene.graph, results[i].get(), scene.meshes[i].sectors); });
    return std::move(scene.graph);
}

} // namespace wild
