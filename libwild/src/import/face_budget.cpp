// Shares a limit on faces among the meshes of a model. Each starts with none, and the faces then go, a step at a time,
// to the mesh in which they mend the most for their number.
#include "import/face_budget.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/simplify/simplify.hpp"

#include <fmt/ranges.h>

namespace wild {
namespace {

/// So many meshes get the simplifier's full effort. More share that.
constexpr double meshes_at_full_effort = 8;
constexpr double budget_step = 0.96;
constexpr std::size_t most_named_meshes = 5;

/// Baking can add faces, since it cuts some to give the mesh a draw order.
std::size_t final_face_count(const Mesh& mesh, const ModelOptions& options) {
    if (!options.bake || mesh.faces.size() > *options.max_faces)
        return mesh.faces.size();
    std::size_t count = 0;
    for (const Mesh& baked : bake_mesh(mesh))
        count += baked.faces.size();
    return count;
}

/// What one mesh could be, from no faces up to all of them.
struct MeshChoices {
    std::vector<SimplerMesh> meshes;
    std::size_t uses = 1;
    std::size_t chosen = 0;
};

MeshChoices choices_for(SimplerMesh whole, std::size_t uses, double effort, const ModelOptions& options) {
    const std::size_t most_faces = std::min(*options.max_faces / std::max(uses, 1UZ), std::max(whole.faces, 1UZ) - 1);
    const SimplifyOptions wanted{.most_faces = most_faces, .step = budget_step, .effort = effort, .bake = options.bake};
    MeshChoices choices{.meshes = simplify(whole.mesh, wanted), .uses = uses};
    choices.meshes.push_back(std::move(whole));
    return choices;
}

/// Returns false if no step that mends anything fits the room that is left.
bool take_best_step(std::span<MeshChoices> all, std::size_t& room) {
    MeshChoices* best = nullptr;
    std::size_t best_choice = 0;
    double best_gain = -1;
    for (MeshChoices& choices : all) {
        const SimplerMesh& now = choices.meshes[choices.chosen];
        for (std::size_t i = choices.chosen + 1; i < choices.meshes.size(); ++i) {
            const std::size_t more = choices.meshes[i].faces - now.faces;
            if (more * choices.uses > room)
                break;
            const double gain =
                (now.wrong_area - choices.meshes[i].wrong_area) / static_cast<double>(std::max(more, 1UZ));
            if (gain > best_gain) {
                best = &choices;
                best_choice = i;
                best_gain = gain;
            }
        }
    }
    if (best == nullptr)
        return false;
    room -= (best->meshes[best_choice].faces - best->meshes[best->chosen].faces) * best->uses;
    best->chosen = best_choice;
    return true;
}

Problem warning_of_loss(std::span<const std::string> names, std::size_t max_faces) {
    std::string list = fmt::format("{}", fmt::join(names.first(std::min(names.size(), most_named_meshes)), ", "));
    if (names.size() > most_named_meshes)
        list += fmt::format(" and {} more", names.size() - most_named_meshes);
    return Problem(fmt::format("at {} faces, nothing is left of {}", max_faces, list), "allow more faces");
}

} // namespace

std::vector<Mesh> fit_face_budget(std::vector<Mesh> meshes, std::span<const ScaledMesh> sources,
                                  const ModelOptions& options, std::vector<Problem>& warnings) {
    std::vector<std::size_t> faces;
    std::size_t total = 0;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        faces.push_back(final_face_count(meshes[i], options));
        total += sources[i].uses * faces.back();
    }
    if (total <= *options.max_faces)
        return meshes;

    const double effort = std::min(meshes_at_full_effort / static_cast<double>(meshes.size()), 1.0);
    std::vector<MeshChoices> all(meshes.size());
    for_each_job(all.size(), 2, [&](std::size_t i) {
        all[i] = choices_for({.mesh = std::move(meshes[i]), .faces = faces[i]}, sources[i].uses, effort, options);
    });
    std::size_t room = *options.max_faces;
    while (take_best_step(all, room)) {
    }
    if (room == *options.max_faces)
        throw Problem(fmt::format("nothing is left of it at {} faces", *options.max_faces), "allow more faces");

    for_each_job(all.size(), 2, [&](std::size_t i) {
        const MeshChoices& choices = all[i];
        meshes[i] = choices.meshes[choices.chosen].mesh;
        if (options.bake && choices.chosen + 1 != choices.meshes.size())
            meshes[i] = polish(std::move(meshes[i]), choices.meshes.back().mesh, {.effort = effort});
    });

    std::vector<std::string> lost;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (faces[i] != 0 && meshes[i].faces.empty())
            lost.push_back(quote(sources[i].name));
    }
    if (!lost.empty())
        warnings.push_back(warning_of_loss(lost, *options.max_faces));
    return meshes;
}

} // namespace wild
