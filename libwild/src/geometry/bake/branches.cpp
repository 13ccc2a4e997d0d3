// Builds a BSP tree, from the top down, over faces that are already in order. It moves and cuts none of them.
//
// The list is scanned for tangles: runs of faces in which an earlier face can hide a later one, so that the fixed order
// is wrong from some viewpoints. Only a tangle needs a branch, whose plane has the start of the run behind it and the
// rest in front. The two sides are then scanned in the same way. Any run of a list that has a valid tree has one too,
// so whichever plane separates a tangle will do, and the search never has to backtrack.
#include "geometry/bake/order.hpp"
#include "geometry/bake/sides.hpp"

#include <algorithm>
#include <optional>

namespace wild {
namespace {

/// Consecutive faces, from the index `first` up to but not including `end`.
struct FaceRun {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
};

/// The face that is tried at some step of a search that starts in the middle of a run and works outwards, alternating
/// between the two directions.
std::size_t outwards_from_middle(const FaceRun& run, std::size_t step) {
    const std::size_t middle = (run.first + run.end) / 2;
    if (step % 2 == 0)
        return middle + step / 2;
    return middle - 1 - step / 2;
}

/// Finds the branches for one list of faces.
class BranchFinder {
public:
    BranchFinder(std::span<const MeasuredFace> faces, Accuracy accuracy)
        : faces_(faces), sides_(faces, Strictness::Lenient), accuracy_(accuracy) {}

    /// The branches in the order that a file needs, or nothing if some tangle has no plane of the accuracy asked for.
    std::optional<std::vector<Branch>> find() const {
        std::vector<Branch> branches;
        std::vector<FaceRun> pending{{.first = 0, .end = faces_.size()}};
        while (!pending.empty()) {
            FaceRun rest = pending.back();
            pending.pop_back();
            while (rest.size() > 0) {
                const FaceRun tangle = first_tangle(rest);
                rest.first = tangle.end;
                if (tangle.size() == 1)
                    continue;
                const std::optional<Branch> branch = separate(tangle);
                if (!branch)
                    return std::nullopt;
                branches.push_back(*branch);
                pending.push_back({.first = tangle.end - branch->front, .end = tangle.end});
                pending.push_back({.first = tangle.first, .end = tangle.first + branch->back});
            }
        }
        // The sort is stable so that, of two branches that start at the same face, the outer one stays first.
        std::ranges::stable_sort(branches, {}, &Branch::first);
        return branches;
    }

    /// Whether any face can hide another. None can in a convex mesh.
    bool has_occlusion() const {
        for (std::size_t occluder = 0; occluder < faces_.size(); ++occluder) {
            for (std::size_t target = 0; target < faces_.size(); ++target) {
                if (sides_.can_hide(occluder, target))
                    return true;
            }
        }
        return false;
    }

private:
    /// The shortest run at the start of `run` in which no face can hide any of the faces that follow. If that is just
    /// one face, then the face is in the right place from every viewpoint.
    FaceRun first_tangle(const FaceRun& run) const {
        std::size_t end = run.first + 1;
        for (std::size_t occluder = run.first; occluder < end; ++occluder) {
            // The tangle grows to include the last face that this one can hide.
            for (std::size_t target = run.end - 1; target >= end; --target) {
                if (sides_.can_hide(occluder, target)) {
                    end = target + 1;
                    break;
                }
            }
        }
        return {.first = run.first, .end = end};
    }

    /// A branch that divides a tangle.
    std::optional<Branch> separate(const FaceRun& tangle) const {
        if (const auto exact = separate_by_face(tangle, /*allowed_misplaced=*/0))
            return exact;
        if (const auto exact = separate_by_axis(tangle))
            return exact;
        if (accuracy_ == Accuracy::Exact)
            return std::nullopt;
        // This ends at the latest when every face is allowed to be misplaced.
        for (std::size_t allowed_misplaced = 1;; allowed_misplaced *= 2) {
            if (const auto approximate = separate_by_face(tangle, allowed_misplaced))
                return approximate;
        }
    }

    /// A branch at the plane of one of the run's faces. A face near the middle is preferred, to keep the tree balanced.
    std::optional<Branch> separate_by_face(const FaceRun& run, std::size_t allowed_misplaced) const {
        for (std::size_t step = 0; step < run.size(); ++step) {
            const std::size_t plane_face = outwards_from_middle(run, step);
            if (face_separates(run, plane_face, allowed_misplaced)) {
                return Branch{.first = run.first,
                              .back = plane_face - run.first,
                              .front = run.end - plane_face - 1,
                              .plane = format::plane_between};
            }
        }
        return std::nullopt;
    }

    /// Whether a face's plane has the run's earlier faces behind it and the later ones in front, with no more than
    /// `allowed_misplaced` exceptions.
    bool face_separates(const FaceRun& run, std::size_t plane_face, std::size_t allowed_misplaced) const {
        std::size_t misplaced = 0;
        for (std::size_t face = run.first; face < run.end; ++face) {
            const SideMask wrong_side = face < plane_face ? side_front : side_back;
            if ((sides_.side_of(face, plane_face) & wrong_side) == 0)
                continue;
            ++misplaced;
            if (misplaced > allowed_misplaced)
                return false;
        }
        return true;
    }

    /// The most evenly balanced branch at an axis-aligned plane. Such a plane exists wherever the bounding box of the
    /// run's earlier faces ends, along some axis, before that of its later faces begins.
    std::optional<Branch> separate_by_axis(const FaceRun& run) const {
        const std::span<const MeasuredFace> faces = faces_.subspan(run.first, run.size());

        // Entry i is the low corner of the box around all the faces from i on.
        std::vector<Vec> front_lows(faces.size(), faces.back().box.low);
        for (std::size_t i = faces.size() - 1; i > 0; --i)
            front_lows[i - 1] = glm::min(front_lows[i], faces[i - 1].box.low);

        std::optional<Branch> best;
        std::size_t best_balance = 0;
        Vec back_high = faces.front().box.high;
        for (std::size_t back = 1; back < faces.size(); ++back) {
            back_high = glm::max(back_high, faces[back - 1].box.high);
            const std::size_t front = faces.size() - back;
            const std::size_t balance = back * front; // This is greatest for equal halves.
            for (int axis = 0; axis < 3; ++axis) {
                const bool separates = back_high[axis] <= front_lows[back][axis];
                if (separates && balance > best_balance) {
                    best_balance = balance;
                    best = Branch{.first = run.first,
                                  .back = back,
                                  .front = front,
                                  .plane = static_cast<std::uint32_t>(axis),
                                  .position = static_cast<std::int32_t>(back_high[axis])};
                }
            }
        }
        return best;
    }

    std::span<const MeasuredFace> faces_;
    SideTable sides_;
    Accuracy accuracy_;
};

} // namespace

bool find_branches(Mesh& mesh, Accuracy accuracy) {
    const std::vector<MeasuredFace> faces = measure_faces(mesh.faces, mesh);
    const BranchFinder finder(faces, accuracy);
    std::optional<std::vector<Branch>> branches = finder.find();
    if (!branches)
        return false;

    mesh.branches = std::move(*branches);
    mesh.order_flags = format::sector_ordered;
    if (mesh.branches.empty() && !finder.has_occlusion())
        mesh.order_flags |= format::sector_convex;
    return true;
}

} // namespace wild
