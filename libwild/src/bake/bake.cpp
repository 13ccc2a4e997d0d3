#include "bake.hpp"

#include "../base/parallel.hpp"
#include "../geometry/arrays.hpp"
#include "../geometry/frame.hpp"
#include "order.hpp"
#include "tidy.hpp"

#include <tbb/parallel_invoke.h>

#include <future>
#include <set>

namespace wild {
namespace {

/// Ordering takes time with the square of the faces, so a mesh that must be split anyway is split small.
constexpr std::size_t faces_of_a_piece = 400;
/// A round that cuts faces may leave pieces that need another.
constexpr int most_rounds = 4;
/// Starting threads takes longer than baking this.
constexpr std::size_t few_faces = 300;

/// False if cutting makes the mesh too large.
bool put_in_order(Mesh& mesh) {
    for (int round = 0; fits_one_sector(mesh); ++round) {
        if (find_branches(mesh, round < most_rounds ? Effort::Exact : Effort::Nearest)) {
            renumber(mesh);
            return true;
        }
        arrange_faces(mesh, most_faces);
        make_convex(mesh);
    }
    return false;
}

std::vector<Mesh> only(Mesh mesh) {
    std::vector<Mesh> one;
    one.push_back(std::move(mesh));
    return one;
}

std::vector<Mesh> bake_pieces(Mesh mesh, std::size_t most) {
    make_convex(mesh);
    if (Mesh whole = mesh.faces.size() <= most ? mesh : Mesh(); mesh.faces.size() <= most && put_in_order(whole))
        return only(std::move(whole));
    std::array<Mesh, 2> halves = halve(std::move(mesh));
    std::array<std::vector<Mesh>, 2> pieces;
    const auto bake_half = [&](std::size_t side) {
        if (!halves.at(side).points.empty())
            pieces.at(side) = bake_pieces(std::move(halves.at(side)), faces_of_a_piece);
    };
    tbb::parallel_invoke([&] { bake_half(0); }, [&] { bake_half(1); });
    std::ranges::move(pieces[1], std::back_inserter(pieces[0]));
    return std::move(pieces[0]);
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

void store_arrays(Graph& graph, const Mesh& mesh, std::span<const MeshArray> arrays,
                  std::span<const ObjectIndex> sectors) {
    for (const ObjectIndex sector : sectors)
        if (const auto shell = graph.child_of_type(sector, type::Shell))
            graph.remove(*shell, tag::Branches);
    for (const MeshArray& array : arrays) {
        const ValueIndex value = graph.store(array.bytes);
        for (const ObjectIndex sector : sectors) {
            const ObjectIndex owner = graph.child_of_type(sector, array.owner).value_or(sector);
            if (const auto given =
                    array.tag == tag::Bounds ? graph.attribute_as<format::Sphere>(owner, tag::Bounds) : std::nullopt)
                graph.set(owner, tag::Bounds, bytes_of(widened(*given, mesh)));
            else
                graph.set(owner, array.tag, value);
        }
    }
    const bool two_sided = std::ranges::any_of(mesh.faces, [](const Face& face) { return face.look.is_two_sided(); });
    for (const ObjectIndex sector : sectors) {
        const std::uint32_t given = graph.attribute_as<std::uint8_t>(sector, tag::Flags).value_or(0) & ~derived_flags;
        const auto flags = static_cast<std::uint8_t>(
            given | (mesh.faces.empty() ? 0 : mesh.order | (two_sided ? 0 : format::sector_one_sided)));
        graph.remove(sector, tag::Flags);
        if (flags != 0)
            graph.set(sector, tag::Flags, bytes_of(flags));
    }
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

std::vector<Mesh> bake_mesh(Mesh mesh) {
    mesh.edges = named_edges(mesh);
    return bake_pieces(std::move(mesh), most_faces);
}

void store_mesh(Graph& graph, const Mesh& mesh, std::span<const ObjectIndex> sectors) {
    store_arrays(graph, mesh, to_arrays(mesh), sectors);
}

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
