// Runs the methods, and keeps the results that no other beats. simplify.hpp has the plan.
#include "geometry/simplify/simplify.hpp"

#include "base/parallel.hpp"
#include "geometry/arrays.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/bake/convex.hpp"
#include "geometry/bake/renumber.hpp"
#include "geometry/hull.hpp"
#include "geometry/merge.hpp"
#include "geometry/simplify/bevels.hpp"
#include "geometry/simplify/collapse.hpp"
#include "geometry/simplify/nudge.hpp"
#include "geometry/simplify/prune.hpp"
#include "geometry/simplify/snap.hpp"

#include <cmath>

namespace wild {
namespace simplifier {
namespace {

constexpr double most_probe_pixels = 120'000;
constexpr double fewest_probe_pixels = 12'000;

/// Pruning a larger mesh would take long, and the probe could not tell its faces apart.
constexpr std::size_t most_pruned_faces = 800;
/// Pruning stops at this share of a rough mesh's faces, since a rougher one does better from there on.
constexpr double pruned_share = 0.15;
/// A mesh with more faces than this is no building.
constexpr std::size_t most_snapped_faces = 10'000;

// The tolerances of snapping, as shares of the mesh's size.
constexpr double finest_snap = 0.01;
constexpr double coarsest_snap = 0.4;
/// The bevels that are squared off first, as multiples of the tolerance.
constexpr std::array bevel_widths{0.0, 6.0};

/// A mesh with more faces than this has small ones, which gain little from moving.
constexpr std::size_t most_polished_faces = 80;

/// A mesh that leaves more of the original's outline empty is only some shards.
constexpr double most_missing_share = 0.25;

struct RoughMesh {
    Mesh mesh;
    bool is_pruned = true;
    std::vector<PrunedFaces> stages{};
};

struct Candidate {
    const RoughMesh* rough;
    const PrunedFaces* stage;
};

std::size_t share_of(std::size_t count, double share) {
    return static_cast<std::size_t>(share * static_cast<double>(count));
}

Mesh with_convex_faces(Mesh mesh) {
    mesh.edges = explicit_edges(mesh);
    mesh.branches.clear();
    mesh.order_flags = 0;
    make_convex(mesh);
    return mesh;
}

Probe probe_of(const Mesh& convex, double effort, bool is_grounded) {
    return {convex, std::max(effort * most_probe_pixels, fewest_probe_pixels), is_grounded};
}

class Simplifier {
public:
    Simplifier(Mesh mesh, const SimplifyOptions& options)
        : options_(options), loose_points_(find_unused_points(mesh)), original_(with_convex_faces(std::move(mesh))),
          seam_points_(options.seam_points), probe_(probe_of(original_, options.effort, options.is_grounded)) {
        seam_points_.resize(original_.points.size());
    }

    std::vector<SimplerMesh> run() {
        add_snapped();
        add_collapsed(CollapseMethod::KeepColorBorders);
        add_collapsed(CollapseMethod::KeepTopology);
        for_each_job(rough_.size(), 2, [&](std::size_t i) { prune_rough_mesh(rough_[i]); });
        return best_of_candidates();
    }

private:
    void add_rough_mesh(Mesh mesh, bool is_pruned = true) {
        if (std::ranges::none_of(mesh.faces, [](const Face& face) { return face.appearance.texture != 0; })) {
            const std::vector<Vec> positions = positions_of(mesh);
            mesh.faces = merge_faces(std::move(mesh.faces), positions);
        }
        const auto is_the_same = [&](const RoughMesh& other) { return other.mesh == mesh; };
        if (!mesh.faces.empty() && std::ranges::none_of(rough_, is_the_same))
            rough_.push_back({.mesh = std::move(mesh), .is_pruned = is_pruned});
    }

    void add_snapped() {
        if (original_.faces.size() > most_snapped_faces)
            return;
        add_rough_mesh(original_);
        const double size = probe_.mesh_size();
        const double growth = glm::mix(1.9, 1.22, options_.effort);
        double tolerance = std::max(finest_snap * size, 1.0);
        // The settings take turns, since to try each at every tolerance would take too long.
        for (std::size_t turn = 0; tolerance < coarsest_snap * size; ++turn) {
            const SnapSettings settings{.tolerance = static_cast<int>(tolerance),
                                        .fine_tolerance = static_cast<int>(turn % 3 == 2 ? tolerance : tolerance / 4),
                                        .prefers_borders = turn % 4 >= 2};
            add_rough_mesh(snap(square_bevels(original_, bevel_widths.at(turn % 2) * tolerance, seam_points_), settings,
                                seam_points_));
            tolerance *= growth;
        }
    }

    void add_collapsed(CollapseMethod method) {
        constexpr std::size_t fewest_triangles = 4;
        const bool has_seams = std::ranges::contains(seam_points_, true);
        Mesh source = original_;
        // Merging makes one face of about two triangles.
        std::size_t triangles = std::min(2 * options_.most_faces, original_.faces.size());
        std::size_t next_pruned = triangles;
        while (triangles >= fewest_triangles) {
            Mesh result = collapse(source, method, triangles, has_seams);
            if (result.faces.size() > triangles + triangles / 4) {
                if (method == CollapseMethod::KeepColorBorders || has_seams)
                    return;
                result = collapse(source, CollapseMethod::ClusterVertices, triangles, has_seams);
            }
            // It would be slow to start from a large original each time.
            if (source.faces.size() > most_pruned_faces + 4 * triangles)
                source = result;
            if (method != CollapseMethod::KeepColorBorders)
                probe_.recolor(result);

            const bool is_pruned = triangles <= next_pruned;
            if (is_pruned)
                next_pruned = share_of(triangles, glm::mix(0.3, 0.5, options_.effort));
            add_rough_mesh(std::move(result), is_pruned);
            // Pruning only makes holes in a round shape, so near the limit the rough meshes must be close together.
            const bool is_near_limit = 2 * triangles > options_.most_faces;
            triangles = std::max(share_of(triangles, is_near_limit ? options_.step * options_.step : 0.7), next_pruned);
        }
    }

    void prune_rough_mesh(RoughMesh& rough) const {
        const std::size_t faces = rough.mesh.faces.size();
        if (faces > most_pruned_faces || !rough.is_pruned) {
            if (faces <= options_.most_faces)
                rough.stages = {{.faces = rough.mesh.faces, .wrong_area = probe_.wrong_area(rough.mesh)}};
            return;
        }
        const std::size_t fewest = share_of(faces, pruned_share);
        if (fewest <= options_.most_faces)
            rough.stages =
                prune(rough.mesh, probe_, seam_points_, {.step = options_.step, .fewest = std::max(fewest, 1UZ)});
    }

    /// Each corner costs the Amiga a projection. Baking puts back those that another face needs.
    void straighten_sides(Mesh& mesh) const {
        const std::vector<Vec> positions = positions_of(mesh);
        for (Face& face : mesh.faces)
            if (face.appearance.texture == 0 && !is_on_seam(face, seam_points_))
                drop_straight_corners(face.corners, positions);
    }

    /// Returns nothing if too little of the original is left.
    std::optional<SimplerMesh> finish(const Candidate& candidate) const {
        Mesh mesh{.points = candidate.rough->mesh.points, .edges = original_.edges, .faces = candidate.stage->faces};
        straighten_sides(mesh);
        drop_unused_points(mesh, loose_points_);
        std::size_t faces = mesh.faces.size();
        if (options_.bake) {
            std::vector<Mesh> baked = bake_mesh(mesh);
            faces = 0;
            for (const Mesh& part : baked)
                faces += part.faces.size();
            if (baked.size() == 1)
                mesh = std::move(baked.front());
        }
        if (faces > options_.most_faces)
            return std::nullopt;
        const Comparison comparison = probe_.compare(mesh);
        if (comparison.missing_share > most_missing_share)
            return std::nullopt;
        return SimplerMesh{.mesh = std::move(mesh),
                           .faces = faces,
                           .wrong_area = comparison.wrong_area,
                           .wrong_radius = comparison.wrong_radius};
    }

    SimplerMesh without_faces() const {
        Mesh mesh{.points = original_.points, .edges = original_.edges, .faces = {}};
        drop_unused_points(mesh, loose_points_);
        const Comparison comparison = probe_.compare(mesh);
        return {.mesh = std::move(mesh), .wrong_area = comparison.wrong_area, .wrong_radius = comparison.wrong_radius};
    }

    /// Finishing is slow, and only ever adds faces. So a candidate is skipped if a finished one beats it as it is.
    std::vector<SimplerMesh> best_of_candidates() const {
        std::vector<Candidate> candidates;
        for (const RoughMesh& rough : rough_)
            for (const PrunedFaces& stage : rough.stages)
                if (stage.faces.size() <= options_.most_faces)
                    candidates.push_back({.rough = &rough, .stage = &stage});
        std::ranges::stable_sort(candidates, {}, [](const Candidate& candidate) {
            return std::pair(candidate.stage->faces.size(), candidate.stage->wrong_area);
        });

        std::vector<SimplerMesh> best{without_faces()};
        const auto is_beaten = [&](std::size_t faces, double wrong_area) {
            return std::ranges::any_of(
                best, [&](const SimplerMesh& other) { return other.faces <= faces && other.wrong_area <= wrong_area; });
        };
        for (const Candidate& candidate : candidates) {
            if (is_beaten(candidate.stage->faces.size(), candidate.stage->wrong_area / options_.step))
                continue;
            std::optional<SimplerMesh> finished = finish(candidate);
            if (!finished || is_beaten(finished->faces, finished->wrong_area))
                continue;
            std::erase_if(best, [&](const SimplerMesh& other) {
                return other.faces >= finished->faces && other.wrong_area >= finished->wrong_area;
            });
            best.push_back(std::move(*finished));
        }
        std::ranges::sort(best, {}, &SimplerMesh::faces);
        return best;
    }

    const SimplifyOptions& options_;
    std::vector<std::uint32_t> loose_points_;
    Mesh original_;
    std::vector<bool> seam_points_;
    Probe probe_;
    std::vector<RoughMesh> rough_;
};

} // namespace
} // namespace simplifier

std::vector<SimplerMesh> simplify(const Mesh& mesh, const SimplifyOptions& options) {
    if (mesh.faces.empty())
        return {{.mesh = mesh}};
    return simplifier::Simplifier(mesh, options).run();
}

Mesh polish(Mesh simpler, const Mesh& original, const SimplifyOptions& options) {
    using namespace simplifier;
    if (simpler.faces.empty() || simpler.faces.size() > most_polished_faces ||
        std::ranges::contains(options.seam_points, true))
        return simpler;
    const Probe probe = probe_of(with_convex_faces(original), options.effort / 2, options.is_grounded);
    Mesh nudged = with_convex_faces(simpler);
    nudge_points(nudged, probe, borders_of(original));
    std::vector<Mesh> baked = bake_mesh(std::move(nudged));
    const bool has_gained_faces = baked.size() != 1 || baked.front().faces.size() > simpler.faces.size();
    return has_gained_faces ? simpler : baked.front();
}

} // namespace wild
