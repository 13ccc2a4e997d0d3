// The steps wait in a priority queue by their cost for each face that they save. A cost goes stale as other steps are
// taken, so it is worked out again when its step comes to the front.
#include "geometry/simplify/prune.hpp"

#include "geometry/hull.hpp"
#include "geometry/simplify/layers.hpp"

#include <map>
#include <queue>
#include <set>

namespace wild::simplifier {
namespace {

/// A face is tried together with so many of the nearest faces in its plane.
constexpr std::size_t partners_of_face = 3;

/// Joining is a little cheaper than its error says, and deleting dearer, since a hole may fall between the pixels.
constexpr double deletion_surcharge = 0.25 * full_error;

struct Step {
    double cost;
    PatchNumbers removed;     ///< One face is deleted. Several are joined, and take the colour of the first.
    std::size_t steps_before; ///< How many had been taken when the cost was worked out.

    bool operator<(const Step& other) const { return cost > other.cost; }
};

class Pruner {
public:
    Pruner(const Mesh& mesh, const Probe& probe, const std::vector<bool>& seam_points)
        : probe_(probe), positions_(positions_of(mesh)), layers_(probe) {
        for (const CoplanarFaces& group : group_by_plane(mesh.faces, positions_)) {
            planes_.push_back({.plane = group.plane, .patches = {}});
            for (const std::size_t face : group.faces)
                add(patch_of(mesh.faces[face], group.plane), planes_.size() - 1,
                    is_on_seam(mesh.faces[face], seam_points));
        }
        for (std::uint32_t number = 0; number < states_.size(); ++number)
            propose_steps_for(number);
        for (const PlaneGroup& group : planes_)
            propose_joining_colors(group);
    }

    std::size_t face_count() const { return face_count_; }

    /// Returns false if there is no step left.
    bool take_best_step() {
        while (!steps_.empty()) {
            const Step step = steps_.top();
            steps_.pop();
            if (!std::ranges::all_of(step.removed, [&](std::uint32_t number) { return states_[number].is_present; }))
                continue;
            if (step.steps_before != steps_taken_) {
                propose(step.removed);
                continue;
            }
            take(step);
            return true;
        }
        return false;
    }

    PrunedFaces stage() const {
        PatchNumbers present;
        for (const PlaneGroup& group : planes_)
            present.insert(present.end(), group.patches.begin(), group.patches.end());
        std::ranges::stable_sort(present, std::greater(), [&](std::uint32_t number) { return layers_[number].area; });
        PrunedFaces result{.faces = {}, .wrong_area = probe_.area_of_error(layers_.error())};
        for (const std::uint32_t number : present)
            result.faces.push_back(layers_[number].face);
        return result;
    }

private:
    struct PlaneGroup {
        Plane3d plane;
        std::vector<std::uint32_t> patches; ///< Those that are present.
    };

    struct PatchState {
        std::size_t plane;
        Box box;
        bool is_on_seam;
        bool is_present;
    };

    Patch patch_of(const Face& face, const Plane3d& plane) const {
        return probe_.patch_of(face, polygon_of(face.corners, positions_), plane);
    }

    std::uint32_t add(const Patch& patch, std::size_t plane, bool is_on_seam) {
        states_.push_back({.plane = plane, .box = box_of(patch.polygon), .is_on_seam = is_on_seam, .is_present = true});
        const std::uint32_t number = layers_.add(patch);
        planes_[plane].patches.push_back(number);
        ++face_count_;
        return number;
    }

    Patch joined(const PatchNumbers& numbers) const {
        const Patch& first = layers_[numbers.front()];
        std::vector<Corner> corners;
        for (const std::uint32_t number : numbers)
            corners.insert(corners.end(), layers_[number].face.corners.begin(), layers_[number].face.corners.end());
        const Face face{.corners = convex_hull(std::move(corners), positions_, first.plane.normal),
                        .appearance = first.face.appearance};
        return patch_of(face, first.plane);
    }

    void propose(const PatchNumbers& removed) {
        double cost = 0;
        if (removed.size() == 1) {
            cost = static_cast<double>(layers_.cost_of_removing(removed.front())) + deletion_surcharge;
        } else {
            const Patch hull = joined(removed);
            if (hull.face.corners.size() < 3)
                return;
            cost =
                static_cast<double>(layers_.cost_of_replacing(removed, hull)) / static_cast<double>(removed.size() - 1);
        }
        steps_.push({.cost = cost, .removed = removed, .steps_before = steps_taken_});
    }

    /// A textured face is not joined to another, since that would change how its texture is mapped.
    bool can_join(std::uint32_t first, std::uint32_t second) const {
        const Appearance& one = layers_[first].face.appearance;
        const Appearance& other = layers_[second].face.appearance;
        return one.texture == 0 && other.texture == 0 && one.is_two_sided() == other.is_two_sided();
    }

    /// Proposes to delete a face, and to join it to its neighbours.
    void propose_steps_for(std::uint32_t number) {
        const PatchState& state = states_[number];
        if (!state.is_on_seam)
            propose({number});

        std::vector<std::pair<double, std::uint32_t>> partners;
        for (const std::uint32_t other : planes_[state.plane].patches) {
            const Box& box = states_[other].box;
            if (other == number || !can_join(number, other))
                continue;
            Box both = box;
            both.add(state.box);
            const double growth =
                glm::length(both.size()) - std::max(glm::length(box.size()), glm::length(state.box.size()));
            const bool is_alike = layers_[other].face.appearance == layers_[number].face.appearance;
            const double gap = glm::length(glm::max(glm::max(box.low - state.box.high, state.box.low - box.high), 0.0));
            if (is_alike || (gap == 0 && growth > 0))
                partners.emplace_back(4 * gap + growth, other);
        }
        std::ranges::sort(partners);
        for (const auto& [distance, other] : std::span(partners).first(std::min(partners.size(), partners_of_face))) {
            PatchNumbers pair{number, other};
            if (layers_[other].area > layers_[number].area)
                std::ranges::reverse(pair);
            if (proposed_pairs_.emplace(pair[0], pair[1]).second)
                propose(pair);
        }
    }

    /// Proposes one hull for all the faces of each colour in a plane.
    void propose_joining_colors(const PlaneGroup& group) {
        std::map<Appearance, PatchNumbers> by_appearance;
        for (const std::uint32_t number : group.patches)
            by_appearance[layers_[number].face.appearance].push_back(number);
        for (const auto& [appearance, numbers] : by_appearance)
            if (numbers.size() > 2 && appearance.texture == 0)
                propose(numbers);
    }

    void take(const Step& step) {
        ++steps_taken_;
        const std::size_t plane = states_[step.removed.front()].plane;
        bool was_on_seam = false;
        for (const std::uint32_t number : step.removed) {
            layers_.remove(number);
            states_[number].is_present = false;
            was_on_seam = was_on_seam || states_[number].is_on_seam;
            std::erase(planes_[plane].patches, number);
            --face_count_;
        }
        if (step.removed.size() == 1)
            return;

        const std::uint32_t hull = add(joined(step.removed), plane, was_on_seam);
        propose_steps_for(hull);
        // The faces that lie on the hull may now be cheaper to delete than the queue says.
        for (const std::uint32_t other : planes_[plane].patches) {
            const PatchState& state = states_[other];
            if (other != hull && !state.is_on_seam && states_[hull].box.contains(state.box.centre()))
                propose({other});
        }
    }

    const Probe& probe_;
    std::vector<Vec> positions_;
    Layers layers_;
    std::vector<PlaneGroup> planes_;
    std::vector<PatchState> states_; ///< For each patch.
    std::set<std::pair<std::uint32_t, std::uint32_t>> proposed_pairs_;
    std::priority_queue<Step> steps_;
    std::size_t steps_taken_ = 0;
    std::size_t face_count_ = 0;
};

} // namespace

bool is_on_seam(const Face& face, const std::vector<bool>& seam_points) {
    const auto is_seam_point = [&](const Corner& corner) {
        return corner.point < seam_points.size() && seam_points[corner.point];
    };
    return std::ranges::count_if(face.corners, is_seam_point) >= 2;
}

std::vector<PrunedFaces> prune(const Mesh& mesh, const Probe& probe, const std::vector<bool>& seam_points,
                               const PruneSettings& settings) {
    Pruner pruner(mesh, probe, seam_points);
    std::vector<PrunedFaces> stages{pruner.stage()};
    while (pruner.face_count() > settings.fewest && pruner.take_best_step())
        if (static_cast<double>(pruner.face_count()) <= settings.step * static_cast<double>(stages.back().faces.size()))
            stages.push_back(pruner.stage());
    if (pruner.face_count() != stages.back().faces.size())
        stages.push_back(pruner.stage());
    return stages;
}

} // namespace wild::simplifier
