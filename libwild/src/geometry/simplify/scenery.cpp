// The rough mesh is pruned, and the stages of that are the results.
#include "geometry/simplify/scenery.hpp"

#include "geometry/bake/renumber.hpp"
#include "geometry/hull.hpp"
#include "geometry/merge.hpp"
#include "geometry/simplify/prune.hpp"

#include <ranges>

namespace wild {

std::vector<Mesh> simplify_scenery(const Mesh& original, Mesh rough, const simplifier::Surroundings& surroundings,
                                   std::size_t most_faces) {
    const simplifier::Probe probe(original, surroundings);
    const std::vector<Vec> positions = positions_of(rough);
    std::vector<Face> seen;
    for (const auto& [face, area] : std::views::zip(rough.faces, probe.shown_areas(rough)))
        if (area != 0)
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
