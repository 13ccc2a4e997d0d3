// Selects a BSP splitting plane by cost and benefit. The candidates come from the faces that are drawn wrongly. Each
// is scored against the sampled occlusions, with more and more of the faces that cross it being cut.
#include "link/order/split_search.hpp"

#include <set>

namespace wild::static_order {
namespace {

/// No later split can mend a mistake that a split makes, so such a mistake counts this many times.
constexpr double new_mistake_penalty = 12;
/// Candidate planes come from at most this many ray hits, of which each mistake has two.
constexpr std::size_t most_hits_tried = 64;
/// Lifts a threshold just above a face's overhang, so that faces with about the same overhang are treated alike.
constexpr double overhang_margin = 1.01;

struct PlaneLess {
    bool operator()(const Plane3d& a, const Plane3d& b) const {
        return std::tie(a.normal.x, a.normal.y, a.normal.z, a.distance) <
               std::tie(b.normal.x, b.normal.y, b.normal.z, b.distance);
    }
};

using PlaneSet = std::set<Plane3d, PlaneLess>;

/// How a face lies with respect to a plane.
struct FacePlacement {
    bool centre_in_front = false;
    double overhang = 0; ///< 0 if the face does not cross the plane, or may not be cut.
};

/// How all the faces lie with respect to one plane.
struct Classification {
    std::vector<std::vector<FacePlacement>> faces; ///< By fragment, and then by face.
    std::vector<double> overhangs;                 ///< Those that are not 0, with the largest first.
    double cost = fragment_cost;                   ///< Of the BSP node and the new fragments, before any cuts.
};

/// For an even spread of the mistakes, the planes of both faces and the bounding planes of both fragments.
PlaneSet candidate_planes(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions,
                          std::span<const std::size_t> mistakes) {
    PlaneSet planes;
    const std::size_t stride = 2 * mistakes.size() / most_hits_tried + 1;
    for (std::size_t i = 0; i < mistakes.size(); i += stride) {
        const Occlusion& mistake = occlusions[mistakes[i]];
        for (const RayHit& hit : {mistake.visible, mistake.hidden}) {
            planes.insert(hit.plane);
            for (const Plane3d& plane : bounding_planes(fragments[hit.fragment].box))
                planes.insert(plane);
        }
    }
    return planes;
}

bool lie_on_one_side(std::span<const FacePlacement> faces) {
    return std::ranges::all_of(faces, [&](const FacePlacement& face) {
        return face.overhang == 0 && face.centre_in_front == faces[0].centre_in_front;
    });
}

Classification classify(std::span<const Fragment> fragments, const Plane3d& plane) {
    Classification result;
    for (const Fragment& fragment : fragments) {
        std::vector<FacePlacement>& faces = result.faces.emplace_back();
        for (const Polygon& polygon : fragment.polygons) {
            FacePlacement face{.centre_in_front = is_in_front(plane, centre_of(polygon))};
            if (fragment.may_cut)
                face.overhang = overhang(polygon, plane);
            if (face.overhang > 0)
                result.overhangs.push_back(face.overhang);
            faces.push_back(face);
        }
        if (!lie_on_one_side(faces))
            result.cost += fragment_cost;
    }
    std::ranges::sort(result.overhangs, std::greater());
    return result;
}

/// Whether the point that a ray hit would be drawn with the front side of a split.
bool goes_in_front(const RayHit& hit, const SplitPlane& split, const Classification& classification) {
    const FacePlacement& face = classification.faces[hit.fragment][hit.face];
    const bool is_cut = face.overhang > split.least_area;
    if (is_cut)
        return split.plane.signed_distance(hit.point) > 0;
    return face.centre_in_front;
}

/// The weight of the mistakes that a split mends, less the penalty for those that it makes.
double benefit_of(const SplitPlane& split, const Classification& classification, std::span<const Occlusion> occlusions,
                  const std::vector<bool>& is_mistake) {
    double benefit = 0;
    for (std::size_t i = 0; i < occlusions.size(); ++i) {
        const Occlusion& occlusion = occlusions[i];
        const bool visible_in_front = goes_in_front(occlusion.visible, split, classification);
        const bool hidden_in_front = goes_in_front(occlusion.hidden, split, classification);
        if (visible_in_front == hidden_in_front)
            continue;
        // The eye's side is drawn last, so that is where the visible face must be.
        const bool eye_in_front = split.plane.signed_distance(occlusion.eye) >= 0;
        if (visible_in_front != eye_in_front)
            benefit -= occlusion.weight * new_mistake_penalty;
        else if (is_mistake[i])
            benefit += occlusion.weight;
    }
    return benefit;
}

/// Tries cutting none of the faces that cross a plane, and then the 2, 4, 8 and so on with the largest overhangs.
ScoredSplit best_split_by(const Plane3d& plane, std::span<const Fragment> fragments,
                          std::span<const Occlusion> occlusions, const std::vector<bool>& is_mistake) {
    const Classification classification = classify(fragments, plane);
    const std::vector<double>& overhangs = classification.overhangs;
    ScoredSplit best;
    std::size_t cuts = 0;
    while (true) {
        const bool cuts_all = cuts == overhangs.size();
        SplitPlane split{.plane = plane};
        if (!cuts_all)
            split.least_area = overhangs[cuts] * overhang_margin;
        const double cost = classification.cost + static_cast<double>(cuts);
        const double score = benefit_of(split, classification, occlusions, is_mistake) / cost;
        if (score > best.score)
            best = {split, score};
        if (cuts_all)
            return best;
        const std::size_t doubled = std::max<std::size_t>(2 * cuts, 2);
        cuts = std::min(doubled, overhangs.size());
    }
}

} // namespace

ScoredSplit find_best_split(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions,
                            std::span<const std::size_t> mistakes) {
    std::vector<bool> is_mistake(occlusions.size());
    for (const std::size_t mistake : mistakes)
        is_mistake[mistake] = true;
    ScoredSplit best;
    for (const Plane3d& plane : candidate_planes(fragments, occlusions, mistakes)) {
        const ScoredSplit candidate = best_split_by(plane, fragments, occlusions, is_mistake);
        if (candidate.score > best.score)
            best = candidate;
    }
    return best;
}

} // namespace wild::static_order
