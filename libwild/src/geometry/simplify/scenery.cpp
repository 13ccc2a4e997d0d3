// Each rough mesh is pruned, and the best of all their stages are kept.
#include "geometry/simplify/scenery.hpp"

#include "geometry/bake/renumber.hpp"
#include "geometry/hull.hpp"
#include "geometry/merge.hpp"
#include "geometry/simplify/prune.hpp"

namespace wild {
namespace {

constexpr simplifier::PruneSettings scenery_pruning{.step = 0.93, .fewest = 6};

struct SceneryStage {
    const Mesh* rough;
    simplifier::PrunedFaces pruned;
};

Mesh mesh_of_stage(const SceneryStage& stage) {
    Mesh mesh{.points = stage.rough->points, .edges = {}, .faces = stage.pruned.faces};
    const std::vector<Vec> positions = positions_of(mesh);
    for (Face& face : mesh.faces)
        drop_straight_corners(face.corners, positions);
    drop_unused_points(mesh);
    return mesh;
}

} // namespace

std::vector<Mesh> simplify_scenery(const Mesh& original, std::span<const Mesh> rough,
                                   const simplifier::Surroundings& surroundings, std::size_t most_faces) {
    const simplifier::Probe probe(original, surroundings);
    std::vector<SceneryStage> stages;
    for (const Mesh& start : rough) {
        Mesh mesh = start;
        probe.drop_unseen_faces(mesh);
        mesh.faces = merge_faces(std::move(mesh.faces), positions_of(start));
        for (simplifier::PrunedFaces& pruned : prune(mesh, probe, {}, scenery_pruning))
            if (!pruned.faces.empty() && pruned.faces.size() <= most_faces)
                stages.push_back({.rough = &start, .pruned = std::move(pruned)});
    }
    std::ranges::stable_sort(stages, {}, [](const SceneryStage& stage) {
        return std::pair(stage.pruned.faces.size(), stage.pruned.wrong_area);
    });

    std::vector<Mesh> best;
    double least_wrong_area = std::numeric_limits<double>::infinity();
    for (const SceneryStage& stage : stages) {
        if (stage.pruned.wrong_area >= least_wrong_area)
            continue;
        least_wrong_area = stage.pruned.wrong_area;
        best.push_back(mesh_of_stage(stage));
    }
    return best;
}

} // namespace wild
