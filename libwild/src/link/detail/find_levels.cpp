// Chooses a few of the simplifier's meshes as levels. A level's error is the larger of two lengths: half the radius of
// the largest patch that looks wrong, and the side of the square of wrong area that each face it saves comes to. By the
// second, all meshes give up first the faces that show least.
#include "base/parallel.hpp"
#include "geometry/bake/renumber.hpp"
#include "geometry/simplify/interior.hpp"
#include "geometry/simplify/simplify.hpp"
#include "link/attributes.hpp"
#include "link/detail/detail.hpp"
#include "link/detail/seams.hpp"

#include <cmath>
#include <ranges>

namespace wild {
namespace {

/// A sector with fewer faces costs more to set up than to draw.
constexpr std::size_t fewest_detailed_faces = 20;

/// What is spent on the levels of a mesh.
struct DetailBudget {
    double finest_share; ///< The faces of its finest level, as a share of its own.
    double total_share;  ///< Those of all its levels.
    double effort;       ///< The simplifier's.
};

/// A level's meshes are mostly placed many times, and must be drawn quickly. The simplifier gives its full effort to a
/// level whose meshes have no more faces than this, and less to a larger one.
constexpr double faces_at_full_effort = 1600;
constexpr DetailBudget level_budget{.finest_share = 0.42, .total_share = 0.9, .effort = 1};

/// Other meshes get little, and only the largest few of them, so that such scenes still compile at once.
constexpr DetailBudget other_budget{.finest_share = 0.25, .total_share = 0.33, .effort = 0};
constexpr std::size_t fewest_faces_outside_levels = 48;
constexpr std::size_t most_meshes_outside_levels = 8;

/// Each level has at most this share of the faces of the next finer one.
constexpr double level_step = 0.62;
constexpr double simplifier_step = 0.85;
constexpr double least_effort_to_polish = 0.3;

/// The meshes on the lower convex hull of wrong area over faces, from the fewest faces on. No other mesh is the best at
/// any distance.
std::vector<const SimplerMesh*> efficient_meshes(std::span<const SimplerMesh> meshes) {
    const auto gain = [](const SimplerMesh& from, const SimplerMesh& to) {
        return (from.wrong_area - to.wrong_area) / static_cast<double>(to.faces - from.faces);
    };
    std::vector<const SimplerMesh*> hull;
    for (const SimplerMesh& mesh : meshes) {
        while (hull.size() >= 2 && gain(*hull[hull.size() - 2], *hull.back()) <= gain(*hull.back(), mesh))
            hull.pop_back();
        hull.push_back(&mesh);
    }
    return hull;
}

/// `meshes` are the simplifier's results that have faces.
std::vector<DetailLevel> choose_levels(std::span<const SimplerMesh> meshes, std::size_t full_faces,
                                       const DetailBudget& budget) {
    std::vector<DetailLevel> levels;
    std::vector<MeshDetail> stored;
    double room = budget.total_share * static_cast<double>(full_faces);
    auto finer_faces = static_cast<double>(full_faces);
    double finer_wrong_area = 0;
    for (const SimplerMesh* const simpler : efficient_meshes(meshes) | std::views::reverse) {
        const auto faces = static_cast<double>(simpler->faces);
        if (faces > level_step * finer_faces || faces > room || simpler->mesh.order_flags == 0)
            continue;
        Mesh mesh = simpler->mesh;
        mesh.edges.clear();
        drop_unused_points(mesh);
        stored.push_back({.mesh = mesh});
        if (!fit_one_sector(stored)) {
            stored.pop_back();
            continue;
        }

        const double area_of_each_face = (simpler->wrong_area - finer_wrong_area) / (finer_faces - faces);
        double error = std::max(std::sqrt(area_of_each_face), simpler->wrong_radius / 2);
        if (!levels.empty())
            error = std::max(error, levels.back().error);
        levels.push_back({.mesh = std::move(mesh), .error = error});
        room -= faces;
        finer_faces = faces;
        finer_wrong_area = simpler->wrong_area;
    }
    std::ranges::reverse(levels);
    return levels;
}

/// A mesh with textures, or in no draw order, is for a game's own renderer.
bool wants_levels(const Graph& graph, ObjectIndex sector) {
    const ObjectIndex shell = graph.child_of_type(sector, type::Shell).value();
    return faces_of(graph, sector).size() >= fewest_detailed_faces &&
           (byte_attribute(graph, sector, tag::Flags) & format::sector_ordered) != 0 &&
           !graph.attribute(shell, tag::FaceTextures) && !graph.attribute(sector, tag::CollisionOnly) &&
           !graph.attribute(child_of_world_around(graph, sector), tag::Sky) && pixel_error_of(graph, sector) != 0;
}

/// The sectors with faces, but for those of any child of the World whose meshes would fill an Amiga's memory.
std::vector<ObjectIndex> sectors_that_fit(const Graph& graph) {
    std::map<ObjectIndex, std::vector<ObjectIndex>> by_group;
    for (const ObjectIndex sector : sectors_with_faces(graph, graph.walk()))
        by_group[child_of_world_around(graph, sector)].push_back(sector);
    std::vector<ObjectIndex> sectors;
    for (const auto& [group, own] : by_group)
        if (count_faces(graph, own).stored <= most_stored_faces)
            sectors.append_range(own);
    return sectors;
}

/// The budget of each mesh that is to get levels, by its number among `users`.
std::map<std::size_t, DetailBudget> share_budgets(const Graph& graph, std::span<const std::vector<ObjectIndex>> users,
                                                  std::span<const WalkedArena> walked) {
    std::map<ObjectIndex, double> efforts;
    for (const WalkedArena& level : walked)
        efforts[level.arena] =
            std::min(faces_at_full_effort / static_cast<double>(count_faces(graph, level.statics).stored), 1.0);

    std::map<std::size_t, DetailBudget> budgets;
    std::vector<std::size_t> others;
    for (std::size_t i = 0; i < users.size(); ++i) {
        bool is_wanted = false;
        for (const ObjectIndex sector : users[i]) {
            if (!wants_levels(graph, sector))
                continue;
            is_wanted = true;
            if (const auto effort = efforts.find(child_of_world_around(graph, sector)); effort != efforts.end())
                budgets.try_emplace(i, level_budget).first->second.effort = effort->second;
        }
        if (is_wanted && !budgets.contains(i) &&
            faces_of(graph, users[i].front()).size() >= fewest_faces_outside_levels)
            others.push_back(i);
    }
    std::ranges::stable_sort(others, std::greater(),
                             [&](std::size_t i) { return count_faces(graph, users[i]).placed; });
    for (const std::size_t i : others | std::views::take(most_meshes_outside_levels))
        budgets[i] = other_budget;
    return budgets;
}

} // namespace

double pixel_error_of(const Graph& graph, ObjectIndex object) {
    for (std::optional holder = object; holder; holder = graph[*holder].parent)
        if (const auto error = graph.attribute_as<std::uint8_t>(*holder, tag::PixelError))
            return *error;
    return default_pixel_error;
}

std::vector<MeshLevels> find_detail_levels(const Graph& graph, std::span<const WalkedArena> walked) {
    const std::vector<ObjectIndex> sectors = sectors_that_fit(graph);
    const std::vector<std::vector<ObjectIndex>> users = group_by_mesh(graph, sectors);
    const std::map<std::size_t, DetailBudget> budgets = share_budgets(graph, users, walked);
    if (budgets.empty() || graph.attribute(Graph::root, tag::Stretched))
        return {};

    const std::vector<Frame> frames = world_frames(graph);
    const std::set<ObjectIndex> grounded = find_grounded_sectors(graph, walked, frames);
    const std::vector<std::vector<bool>> seam_points = find_seam_points(graph, users, frames, grounded);
    std::vector<MeshLevels> meshes(users.size());
    for_each_job(users.size(), 2, [&](std::size_t i) {
        if (!budgets.contains(i))
            return;
        const DetailBudget& budget = budgets.at(i);
        MeshLevels& result = meshes[i];
        std::ranges::copy_if(users[i], std::back_inserter(result.sectors),
                             [&](ObjectIndex user) { return wants_levels(graph, user); });
        const Mesh mesh = read_mesh(graph, result.sectors.front());
        const SimplifyOptions options{
            .most_faces = static_cast<std::size_t>(budget.finest_share * static_cast<double>(mesh.faces.size())),
            .step = simplifier_step,
            .effort = budget.effort,
            .is_grounded =
                std::ranges::all_of(result.sectors, [&](ObjectIndex user) { return grounded.contains(user); }),
            .seam_points = seam_points[i]};
        const std::vector<SimplerMesh> simpler = simplify(mesh, options);
        result.levels = choose_levels(std::span(simpler).subspan(1), mesh.faces.size(), budget);
        if (!result.levels.empty() && has_open_interior(mesh))
            for (DetailLevel& level : result.levels)
                level.least_distance = max_component(box_of_points(graph, result.sectors.front(), {}).size());
        if (budget.effort > least_effort_to_polish)
            for (DetailLevel& level : result.levels)
                level.mesh = polish(std::move(level.mesh), mesh, options);
    });
    std::erase_if(meshes, [](const MeshLevels& each) { return each.levels.empty(); });
    return meshes;
}

} // namespace wild
