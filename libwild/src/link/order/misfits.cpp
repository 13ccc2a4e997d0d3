// Replays each sampled occlusion against the finished tree. Sectors are then taken out greedily, by the weight of the
// mistakes that go with them for each of their faces.
#include "link/order/misfits.hpp"

#include <map>

namespace wild::static_order {
namespace {

/// Placing a sector in each frame costs the engine time for each of its faces. For each of those, leaving it out must
/// mend this share of what is seen of the cluster.
constexpr double least_weight_per_face = 5e-6;

/// A mistake between two of the cluster's sectors.
struct Mistake {
    std::size_t visible;
    std::size_t hidden;
    double weight;
};

/// The number of the fragment in which the point that a ray has hit is drawn.
std::size_t fragment_at(const RayHit& hit, const Fragment& sector, std::span<const SectorSplit> splits) {
    Fragment face{.may_cut = sector.may_cut, .polygons = {sector.polygons[hit.face]}, .two_sided = {false}};
    std::size_t number = 0;
    for (std::size_t i = 0; i < splits.size(); ++i) {
        if (splits[i].fragment != number)
            continue;
        FragmentHalves halves = divide(face, splits[i].by);
        const bool is_point_in_front = splits[i].by.plane.signed_distance(hit.point) > 0;
        const bool goes_in_front =
            halves.back.polygons.empty() || (!halves.front.polygons.empty() && is_point_in_front);
        face = std::move(goes_in_front ? halves.front : halves.back);
        if (goes_in_front)
            number = i + 1;
    }
    return number;
}

/// Whether one leaf is drawn after another, for an eye.
bool is_drawn_later(std::size_t leaf, std::size_t other, const Vec& eye, std::span<const BspNode> nodes) {
    const auto [first, second] = std::minmax(leaf, other);
    const auto parts_them = [&](const BspNode& node) {
        const std::size_t first_front = node.first + node.back_count;
        return node.first <= first && first < first_front && first_front <= second &&
               second < first_front + node.front_count;
    };
    const auto node = std::ranges::find_if(nodes, parts_them);
    const bool are_swapped = node != nodes.end() && node->plane.signed_distance(eye) < 0;
    return (leaf > other) != are_swapped;
}

std::vector<Mistake> find_mistakes(std::span<const Fragment> sectors, std::span<const Occlusion> occlusions,
                                   const SectorTree& tree, std::size_t first_leaf, std::size_t first_node) {
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> leaves;
    for (std::size_t leaf = first_leaf; leaf < tree.leaves.size(); ++leaf)
        leaves[{tree.leaves[leaf].sector, tree.leaves[leaf].fragment}] = leaf;
    const auto leaf_of = [&](const RayHit& hit) {
        const Fragment& sector = sectors[hit.fragment];
        return leaves.at({sector.sector, fragment_at(hit, sector, tree.splits[sector.sector])});
    };
    const auto crosses = [&](const RayHit& hit, const Plane3d& plane) {
        return overhang(sectors[hit.fragment].polygons[hit.face], plane) > 0;
    };

    std::vector<Mistake> mistakes;
    for (const auto& [eye, visible, hidden, weight, is_coplanar] : occlusions) {
        // The engine knows no better which of two coplanar faces is on top, nor can it cut faces that intersect.
        if (visible.fragment == hidden.fragment || is_coplanar)
            continue;
        const bool is_wrong =
            is_drawn_later(leaf_of(hidden), leaf_of(visible), eye, std::span(tree.nodes).subspan(first_node));
        if (is_wrong && !(crosses(visible, hidden.plane) && crosses(hidden, visible.plane)))
            mistakes.push_back({visible.fragment, hidden.fragment, weight});
    }
    return mistakes;
}

} // namespace

std::vector<std::size_t> find_misfits(std::span<const Fragment> sectors, std::span<const Occlusion> occlusions,
                                      const SectorTree& tree, std::size_t first_leaf, std::size_t first_node) {
    std::vector<Mistake> mistakes = find_mistakes(sectors, occlusions, tree, first_leaf, first_node);
    std::vector<std::size_t> misfits;
    while (!mistakes.empty()) {
        std::vector<double> scores(sectors.size());
        for (const Mistake& mistake : mistakes)
            for (const std::size_t sector : {mistake.visible, mistake.hidden})
                scores[sector] += mistake.weight / static_cast<double>(sectors[sector].polygons.size());
        const auto best = std::ranges::max_element(scores);
        if (*best < least_weight_per_face)
            break;
        const auto misfit = static_cast<std::size_t>(best - scores.begin());
        misfits.push_back(sectors[misfit].sector);
        std::erase_if(mistakes, [&](const Mistake& each) { return each.visible == misfit || each.hidden == misfit; });
    }
    return misfits;
}

} // namespace wild::static_order
