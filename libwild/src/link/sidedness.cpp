// The stage that settles optional backs. Importing has kept those that show from outside their own mesh. Here a mesh
// with a camera or a lamp in it gets back those that show from there, as a cube that is used as a room needs. And a
// mesh that stands on the ground of a level loses those that show only from below, as a tile with an open bottom has.
#include "base/parallel.hpp"
#include "geometry/air.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/bake/renumber.hpp"
#include "geometry/merge.hpp"
#include "geometry/store.hpp"
#include "link/attributes.hpp"
#include "link/link.hpp"

#include <map>
#include <ranges>

namespace wild {
namespace {

/// The sectors of one holder that have the same frame. They are flooded together, since they may be the parts of one
/// mesh that was too large for a sector.
struct Assembly {
    std::vector<ObjectIndex> sectors;
    AirSources sources{};
};

/// Assemblies with the same meshes and the same sources, which therefore get the same result.
struct SidednessJob {
    std::vector<Assembly> assemblies;
    std::vector<std::optional<Mesh>> changed{}; ///< For each sector of an assembly.
};

std::vector<Assembly> find_assemblies(const Graph& graph, std::span<const Frame> frames) {
    std::map<std::pair<ObjectIndex, Bytes>, Assembly> by_place;
    for (const ObjectIndex shell : placed_objects(graph)) {
        if (!graph.attribute(shell, tag::OptionalBacks))
            continue;
        const ObjectIndex sector = holder_or_root(graph, shell);
        const format::Ref ref = to_ref(frames[raw(sector)]);
        by_place[{holder_or_root(graph, sector), Bytes(std::from_range, bytes_of(ref))}].sectors.push_back(sector);
    }
    return {std::from_range, std::views::values(by_place)};
}

/// The places of the cameras and the lamps, in the world's frame.
std::vector<Vec> find_viewpoints(const Graph& graph, std::span<const Frame> frames) {
    std::vector<Vec> viewpoints{from_ref(graph.attribute_as<format::Ref>(Graph::root, tag::Camera).value()).origin};
    for (const ObjectIndex object : placed_objects(graph)) {
        if (graph[object].type == type::Camera)
            viewpoints.push_back(frames[raw(object)].origin);
        if (graph[object].type == type::Light && read_lamp(graph, object, frames).strength > 0)
            viewpoints.push_back(read_lamp(graph, object, frames).position);
    }
    return viewpoints;
}

AirSources sources_for(const Graph& graph, const Assembly& assembly, const Frame& frame,
                       std::span<const Vec> viewpoints, const std::set<ObjectIndex>& grounded) {
    Box box;
    for (const ObjectIndex sector : assembly.sectors)
        box.add(box_of_points(graph, sector, {}));

    AirSources sources;
    for (const Vec& viewpoint : viewpoints) {
        const Vec local = relative_to(frame, {.origin = viewpoint}).origin;
        if (box.contains(local))
            sources.viewpoints.push_back(local);
    }
    sources.is_grounded =
        std::ranges::any_of(assembly.sectors, [&](ObjectIndex each) { return grounded.contains(each); });
    return sources;
}

std::vector<SidednessJob> list_jobs(const Graph& graph, std::span<const WalkedArena> levels) {
    const std::vector<Frame> frames = world_frames(graph);
    const std::vector<Vec> viewpoints = find_viewpoints(graph, frames);
    const std::set<ObjectIndex> grounded = find_grounded_sectors(graph, levels, frames);
    std::vector<SidednessJob> jobs;
    std::map<MeshKey, std::size_t> job_of_tile;
    for (Assembly& assembly : find_assemblies(graph, frames)) {
        const ObjectIndex first = assembly.sectors.front();
        assembly.sources = sources_for(graph, assembly, frames[raw(first)], viewpoints, grounded);
        const bool has_viewpoints = !assembly.sources.viewpoints.empty();
        if (!has_viewpoints && !assembly.sources.is_grounded)
            continue;
        if (count_faces(graph, assembly.sectors).stored > most_stored_faces)
            continue;
        std::size_t job = jobs.size();
        if (!has_viewpoints && assembly.sectors.size() == 1)
            job = job_of_tile.try_emplace(mesh_key(graph, first), job).first->second;
        if (job == jobs.size())
            jobs.emplace_back();
        jobs[job].assemblies.push_back(std::move(assembly));
    }
    return jobs;
}

/// Backs call for more cuts than fronts alone, so faces are merged again before they are put in order. Returns nothing
/// if the mesh no longer fits a sector.
std::optional<Mesh> bake_again(Mesh mesh) {
    const std::vector<std::uint32_t> loose_points = find_unused_points(mesh);
    mesh.edges = explicit_edges(mesh);
    if (std::ranges::none_of(mesh.faces, [](const Face& face) { return face.appearance.texture != 0; })) {
        const std::vector<Vec> positions = positions_of(mesh);
        mesh.faces = merge_faces(std::move(mesh.faces), positions);
        remove_collinear_corners(mesh.faces, positions);
        drop_unused_points(mesh, loose_points);
    }
    std::vector<Mesh> baked = bake_mesh(std::move(mesh));
    if (baked.size() != 1)
        return std::nullopt;
    return std::move(baked.front());
}

void run_job(const Graph& graph, SidednessJob& job) {
    const Assembly& assembly = job.assemblies.front();
    std::vector<Mesh> meshes;
    std::vector<Polygon> polygons;
    for (const ObjectIndex sector : assembly.sectors) {
        const Mesh& mesh = meshes.emplace_back(read_mesh(graph, sector));
        for (const Face& face : mesh.faces)
            polygons.push_back(polygon_of(face.corners, mesh));
    }

    const Air air(polygons, assembly.sources);
    std::size_t polygon = 0;
    for (Mesh& mesh : meshes) {
        bool has_changed = false;
        for (Face& face : mesh.faces) {
            Appearance& appearance = face.appearance;
            // Only the ground takes a back away, and only a viewpoint gives one.
            const bool may_change =
                appearance.is_two_sided() ? assembly.sources.is_grounded : !assembly.sources.viewpoints.empty();
            if (appearance.is_back_optional && may_change &&
                air.reaches_back_of(polygon) != appearance.is_two_sided()) {
                appearance.set_two_sided(!appearance.is_two_sided());
                has_changed = true;
            }
            ++polygon;
        }
        // A mesh that more cuts would make too large keeps its order, which is right for the faces that it had.
        job.changed.push_back(has_changed ? std::optional(bake_again(mesh).value_or(mesh)) : std::nullopt);
    }
}

void store_job(Graph& graph, const SidednessJob& job) {
    for (std::size_t i = 0; i < job.changed.size(); ++i) {
        if (!job.changed[i])
            continue;
        std::vector<ObjectIndex> sectors;
        sectors.reserve(job.assemblies.size());
        for (const Assembly& assembly : job.assemblies)
            sectors.push_back(assembly.sectors[i]);
        store_mesh(graph, *job.changed[i], sectors);
    }
}

} // namespace

void settle_optional_backs(Graph& graph, std::span<const WalkedArena> levels) {
    const std::vector<ObjectIndex> objects = graph.walk();
    const auto has_optional_backs = [&](ObjectIndex shell) {
        return graph.attribute(shell, tag::OptionalBacks).has_value();
    };
    if (std::ranges::none_of(objects, has_optional_backs))
        return;
    std::vector<SidednessJob> jobs = list_jobs(graph, levels);
    for_each_job(jobs.size(), 2, [&](std::size_t i) { run_job(graph, jobs[i]); });
    for (const SidednessJob& job : jobs)
        store_job(graph, job);
    for (const ObjectIndex object : objects)
        graph.remove(object, tag::OptionalBacks);
}

} // namespace wild
