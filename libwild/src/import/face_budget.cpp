// Searches for the gentlest simplification that meets a limit on faces. The simplifier counts triangles, but the limit
// is on the polygons that are left after merging and baking, so the only way to test a setting is to try it.
// The search takes the first method that can meet the limit, and then bisects that method's two targets in turn.
#include "import/face_budget.hpp"

#include "geometry/bake/bake.hpp"
#include "import/finish_mesh.hpp"
#include "import/simplify.hpp"

#include <array>

namespace wild {
namespace {

constexpr int bisection_steps = 10;

/// A method of simplifying, and how far the search may push it.
struct SimplifyStage {
    SimplifyMethod method;
    /// As a share of the model's size. Beyond this error, the next method harms the shape less.
    double max_error;
};

constexpr std::array simplify_stages{
    SimplifyStage{.method = SimplifyMethod::KeepColorBorders, .max_error = 0.1},
    SimplifyStage{.method = SimplifyMethod::KeepTopology, .max_error = 0.25},
    SimplifyStage{.method = SimplifyMethod::ClusterVertices, .max_error = 1},
};

/// Narrows the gap between a value that passes a test and one that fails it, and returns the last value that passed.
double bisect(double passing, double failing, const std::function<bool(double)>& passes) {
    for (int step = 0; step < bisection_steps; ++step) {
        const double middle = (passing + failing) / 2;
        if (passes(middle))
            passing = middle;
        else
            failing = middle;
    }
    return passing;
}

/// Returns the longest side of the bounding box of any one mesh.
double largest_mesh_size(std::span<const ScaledMesh> sources) {
    double size = 0;
    for (const ScaledMesh& source : sources) {
        Box bounds;
        for (const Vec& position : source.mesh.positions)
            bounds.add(position);
        size = std::max(size, max_component(bounds.size()));
    }
    return size;
}

/// Baking can add faces, since it cuts some to give the mesh a draw order.
std::size_t baked_face_count(const Mesh& mesh) {
    std::size_t count = 0;
    for (const Mesh& baked : bake_mesh(mesh))
        count += baked.faces.size();
    return count;
}

/// One run of the search. Each `try_` function returns whether its result meets the limit, and if so keeps that result.
class FaceBudgetSearch {
public:
    FaceBudgetSearch(std::span<const ScaledMesh> sources, const ModelOptions& options)
        : sources_(sources), options_(options), model_size_(largest_mesh_size(sources)) {}

    std::vector<Mesh> run() {
        if (try_unsimplified())
            return std::move(best_);
        // The last stage always succeeds at full strength.
        for (const SimplifyStage& stage : simplify_stages) {
            if (try_simplified(settings_for(stage, full_strength))) {
                refine(stage);
                break;
            }
        }
        return std::move(best_);
    }

private:
    static constexpr double full_strength = 1;

    /// `strength` is from 0 to 1. The error grows as its square, so that bisection is finest among small errors.
    SimplifySettings settings_for(const SimplifyStage& stage, double strength) const {
        if (stage.method == simplify_stages.back().method && strength == full_strength)
            return {.method = SimplifyMethod::RemoveAllFaces};
        return {.method = stage.method, .target_error = strength * strength * stage.max_error * model_size_};
    }

    /// Finds the gentlest settings of a stage that is known to meet the limit at full strength.
    void refine(const SimplifyStage& stage) {
        const auto fits_at_strength = [&](double strength) { return try_simplified(settings_for(stage, strength)); };
        const double least_strength = bisect(full_strength, 0, fits_at_strength);

        // Many edges may have the same cost, so even the least error that is enough can remove far too many faces.
        // The second bisection stops the simplifier early, at the greatest share of triangles that still fits.
        SimplifySettings settings = settings_for(stage, least_strength);
        const auto fits_at_share = [&](double root_of_share) {
            settings.target_share = root_of_share * root_of_share;
            return try_simplified(settings);
        };
        bisect(0, 1, fits_at_share);
    }

    bool try_unsimplified() {
        std::vector<Mesh> meshes;
        for (const ScaledMesh& source : sources_)
            meshes.push_back(finish_mesh(source.mesh, options_));
        return try_meshes(std::move(meshes));
    }

    bool try_simplified(const SimplifySettings& settings) {
        std::vector<Mesh> meshes;
        for (const ScaledMesh& source : sources_)
            meshes.push_back(finish_mesh(simplify(source.mesh, settings), options_));
        return try_meshes(std::move(meshes));
    }

    bool try_meshes(std::vector<Mesh> meshes) {
        // Baking is slow, so meshes that have too many faces even before it are turned down first.
        if (count_faces(meshes) > *options_.max_faces)
            return false;
        if (options_.bake && count_baked_faces(meshes) > *options_.max_faces)
            return false;
        best_ = std::move(meshes);
        return true;
    }

    std::size_t count_faces(std::span<const Mesh> meshes) const {
        std::size_t count = 0;
        for (std::size_t i = 0; i < meshes.size(); ++i)
            count += sources_[i].uses * meshes[i].faces.size();
        return count;
    }

    std::size_t count_baked_faces(std::span<const Mesh> meshes) const {
        std::size_t count = 0;
        for (std::size_t i = 0; i < meshes.size(); ++i)
            count += sources_[i].uses * baked_face_count(meshes[i]);
        return count;
    }

    std::span<const ScaledMesh> sources_;
    const ModelOptions& options_;
    double model_size_;
    std::vector<Mesh> best_; ///< The last result that met the limit. Each one is gentler than the one before.
};

} // namespace

std::vector<Mesh> fit_face_budget(std::span<const ScaledMesh> sources, const ModelOptions& options) {
    std::vector<Mesh> meshes = FaceBudgetSearch(sources, options).run();
    const bool had_faces =
        std::ranges::any_of(sources, [](const ScaledMesh& source) { return !source.mesh.faces.empty(); });
    const bool has_faces = std::ranges::any_of(meshes, [](const Mesh& mesh) { return !mesh.faces.empty(); });
    if (had_faces && !has_faces)
        throw Problem(fmt::format("nothing is left of it at {} faces", *options.max_faces), "allow more faces");
    return meshes;
}

} // namespace wild
