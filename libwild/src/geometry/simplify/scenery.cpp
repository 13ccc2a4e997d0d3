// The rough mesh is pruned, and the stages of that are the results.
#include "geometry/simplify/scenery.hpp"

#include "geometry/bake/renumber.hpp"
#include "geometry/hull.hpp"
#include "geometry/merge.hpp"
#include "geometry/simplify/prune.hpp"

#include <map>
#include <ranges>

namespace wild {
namespace {

/// A height counts as the ground's if it has this share of the area of the largest level surface.
constexpr double least_ground_share = 0.2;

/// Adds one rectangle under all the floors, at the height of the lowest large one and in its commonest colour. While
/// that is there, no gap between the others shows the sky.
void add_ground(Mesh& mesh) {
    // +Y points down.
    std::map<int, std::map<Appearance, double>> areas_by_height;
    std::map<int, double> totals;
    Box bounds;
    for (const Face& face : mesh.faces) {
        const Polygon polygon = polygon_of(face.corners, mesh);
        const Box box = box_of(polygon);
        const double area = -area_vector(polygon).y;
        if (box.size().y != 0 || area <= 0)
            continue;
        areas_by_height[static_cast<int>(box.low.y)][face.appearance] += area;
        totals[static_cast<int>(box.low.y)] += area;
        bounds.add(box);
    }
    if (totals.empty())
        return;
    const double largest = std::ranges::max(std::views::values(totals));
    std::erase_if(totals, [&](const auto& total) { return total.second < least_ground_share * largest; });
    const int y = totals.rbegin()->first;
    const auto commonest =
        std::ranges::max_element(areas_by_height[y], {}, [](const auto& each) { return each.second; });

    Face& ground = mesh.faces.emplace_back();
    ground.appearance = commonest->first;
    const auto [low, high] = bounds;
    for (const Vec& corner :
         {Vec(low.x, y, low.z), Vec(high.x, y, low.z), Vec(high.x, y, high.z), Vec(low.x, y, high.z)}) {
        ground.corners.push_back({.point = static_cast<std::uint32_t>(mesh.points.size())});
        mesh.points.push_back({.position = corner});
    }
    // Of faces in one plane, the first is at the bottom.
    std::ranges::rotate(mesh.faces, mesh.faces.end() - 1);
}

} // namespace

std::vector<Mesh> simplify_scenery(const Mesh& original, Mesh rough, const simplifier::Surroundings& surroundings,
                                   std::size_t most_faces) {
    const simplifier::Probe probe(original, surroundings);
    add_ground(rough);
    const std::vector<Vec> positions = positions_of(rough);
    // The ground is kept even if the floors hide it, since it lets them go.
    std::vector<Face> seen;
    for (const auto& [face, area] : std::views::zip(rough.faces, probe.shown_areas(rough)))
        if (area != 0 || &face == &rough.faces.front())
            seen.push_back(face);
    rough.faces = merge_faces(std::move(seen), positions);

    constexpr simplifier::PruneSettings settings{.step = 0.94, .fewest = 6};
    std::vector<Mesh> best;
    double least_wrong_area = std::numeric_limits<double>::infinity();
    for (const simplifier::PrunedFaces& stage : prune(rough, probe, {}, settings) | std::views::reverse) {
        if (stage.faces.empty() || stage.faces.size() > most_faces || stage.wrong_area >= least_wrong_area)
            continue;
        least_wrong_area = stage.wrong_area;
        Mesh mesh{.points = rough.points, .edges = {}, .faces = stage.faces};
        for (Face& face : mesh.faces)
            drop_straight_corners(face.corners, positions);
        drop_unused_points(mesh);
        best.push_back(std::move(mesh));
    }
    return best;
}

} // namespace wild
