// Builds the BSP tree of an arena's static sectors, recursively and from the top down. sector_tree.hpp has the method.
#include "link/order/sector_tree.hpp"

#include "link/order/gaps.hpp"
#include "link/order/greedy_order.hpp"
#include "link/order/misfits.hpp"
#include "link/order/split_search.hpp"

#include <glm/matrix.hpp>

#include <numeric>

namespace wild::static_order {
namespace {

/// For each face that it costs, a split must mend this share of what is seen of the whole cluster.
constexpr double least_score = 0.0001;
/// The most splits on the way from the root to a leaf.
constexpr std::size_t most_nested_splits = 24;
/// Limits the recursion. Below this many gaps, what is left is treated as a cluster, which the greedy order handles
/// without recursion.
constexpr std::size_t most_nested_gaps = 1000;
/// How often a cluster may be ordered again without its misfits.
constexpr std::size_t most_retries = 4;
/// The front faces of an arena with so many fit the engine's draw list. A larger arena gets no misfits, since its views
/// would then be drawn in tiles, which takes many times as long.
constexpr std::size_t most_merged_faces = 800;
/// PARTS has one byte for the number of each face's fragment.
constexpr std::size_t most_splits_of_sector = UINT8_MAX;

/// What lies on the way from the root to a subtree.
struct Ancestry {
    std::size_t gaps = 0;
    std::size_t splits = 0;
    std::size_t retries = 0;
    double cluster_area = 0; ///< The area of the whole cluster that the subtree is in, or 0 outside any.
};

/// A plane, and the fragments on each side of it.
struct Subtrees {
    Plane3d plane;
    std::vector<Fragment> back{};
    std::vector<Fragment> front{};
};

/// Fills in the polygons of a fragment that is a whole sector.
void load_polygons(Fragment& fragment, const StaticSector& sector) {
    const Mesh mesh = sector.load_mesh();
    const bool is_mirrored = glm::determinant(sector.frame.axes) < 0;
    for (const Face& face : mesh.faces) {
        Polygon polygon = polygon_of(face.corners, mesh);
        for (Vec& point : polygon)
            point = sector.frame(point);
        if (is_mirrored)
            std::ranges::reverse(polygon);
        fragment.polygons.push_back(std::move(polygon));
        fragment.two_sided.push_back(face.appearance.is_two_sided());
    }
}

Subtrees separate_at(const Gap& gap, std::vector<Fragment> fragments) {
    Subtrees subtrees{.plane = gap.plane};
    for (const std::size_t index : gap.back)
        subtrees.back.push_back(std::move(fragments[index]));
    for (const std::size_t index : gap.front)
        subtrees.front.push_back(std::move(fragments[index]));
    return subtrees;
}

/// The split that would best mend an order's mistakes, if any is worth its cost. Weights are shares of what is seen of
/// these fragments, so they are scaled by area to become shares of the whole cluster.
std::optional<SplitPlane> worthwhile_split(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions,
                                           const GreedyOrder& order, double area, double cluster_area) {
    double wrong = 0;
    for (const std::size_t mistake : order.mistakes)
        wrong += occlusions[mistake].weight;
    // The search is slow. It is skipped if even the cheapest split would not pay, were it to mend every mistake.
    const bool could_pay = wrong * area > least_score * fragment_cost * cluster_area;
    if (!could_pay)
        return std::nullopt;
    const ScoredSplit best = find_best_split(fragments, occlusions, order.mistakes);
    if (best.score * area > least_score * cluster_area)
        return best.split;
    return std::nullopt;
}

class TreeBuilder {
public:
    explicit TreeBuilder(std::span<const StaticSector> sectors) : sectors_(sectors) {
        for (const StaticSector& sector : sectors)
            arena_faces_ += sector.face_count;
    }

    SectorTree run() {
        tree_.splits.resize(sectors_.size());
        std::vector<Fragment> whole_sectors;
        whole_sectors.reserve(sectors_.size());
        for (std::size_t i = 0; i < sectors_.size(); ++i)
            whole_sectors.push_back({.sector = i, .may_cut = sectors_[i].may_cut, .box = sectors_[i].box});
        add_subtree(std::move(whole_sectors), {});
        return std::move(tree_);
    }

private:
    void add_subtree(std::vector<Fragment> fragments, Ancestry ancestry) {
        if (fragments.size() == 1) {
            add_leaf(fragments[0]);
            return;
        }
        Group all(fragments.size());
        std::iota(all.begin(), all.end(), 0);
        const std::optional<Gap> gap = find_gap(fragments, std::move(all));
        if (gap)
            ++ancestry.gaps;
        if (gap && ancestry.gaps < most_nested_gaps)
            add_node(separate_at(*gap, std::move(fragments)), ancestry);
        else
            add_cluster(std::move(fragments), ancestry);
    }

    void add_leaf(const Fragment& fragment) {
        tree_.leaves.push_back({.sector = fragment.sector, .fragment = fragment.number});
    }

    void add_node(Subtrees subtrees, Ancestry ancestry) {
        const std::size_t node = tree_.nodes.size();
        const std::size_t back_start = tree_.leaves.size();
        tree_.nodes.push_back({.first = back_start, .plane = subtrees.plane});
        add_subtree(std::move(subtrees.back), ancestry);
        const std::size_t front_start = tree_.leaves.size();
        add_subtree(std::move(subtrees.front), ancestry);
        tree_.nodes[node].back_count = front_start - back_start;
        tree_.nodes[node].front_count = tree_.leaves.size() - front_start;
    }

    /// Adds fragments that no gap separates. It splits them if that pays, and otherwise orders them as they are.
    void add_cluster(std::vector<Fragment> fragments, Ancestry ancestry) {
        // The source's order decides which of two coplanar faces should show.
        std::ranges::sort(fragments, {}, &Fragment::sector);
        for (Fragment& fragment : fragments)
            if (fragment.polygons.empty())
                load_polygons(fragment, sectors_[fragment.sector]);
        const std::vector<Occlusion> occlusions = sample_occlusions(fragments);
        const std::size_t first_leaf = tree_.leaves.size();
        const std::size_t first_node = tree_.nodes.size();
        add_split_or_order(fragments, occlusions, ancestry);

        // Only a cluster of whole sectors is judged. That takes in all that it has been split into.
        if (ancestry.splits != 0 || ancestry.retries == most_retries || arena_faces_ > most_merged_faces)
            return;
        const std::vector<std::size_t> misfits = find_misfits(fragments, occlusions, tree_, first_leaf, first_node);
        if (misfits.empty())
            return;
        tree_.leaves.resize(first_leaf);
        tree_.nodes.resize(first_node);
        for (const Fragment& fragment : fragments)
            tree_.splits[fragment.sector].clear();
        std::erase_if(fragments, [&](const Fragment& each) { return std::ranges::contains(misfits, each.sector); });
        ++ancestry.retries;
        add_subtree(std::move(fragments), ancestry);
    }

    void add_split_or_order(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions,
                            Ancestry ancestry) {
        const double area = total_area(fragments);
        ancestry.cluster_area = std::max(ancestry.cluster_area, area);
        const GreedyOrder order = order_greedily(fragments, occlusions);
        std::optional<SplitPlane> split;
        if (may_split(fragments, ancestry))
            split = worthwhile_split(fragments, occlusions, order, area, ancestry.cluster_area);
        if (split) {
            Subtrees subtrees = split_fragments(fragments, *split);
            if (!subtrees.back.empty() && !subtrees.front.empty()) {
                ++ancestry.splits;
                add_node(std::move(subtrees), ancestry);
                return;
            }
        }
        add_greedy_order(fragments, order);
    }

    bool may_split(std::span<const Fragment> fragments, const Ancestry& ancestry) const {
        const auto has_room = [&](const Fragment& fragment) {
            return tree_.splits[fragment.sector].size() < most_splits_of_sector;
        };
        return ancestry.splits < most_nested_splits && std::ranges::all_of(fragments, has_room);
    }

    /// Sorts fragments to the two sides of a plane, and records a SectorSplit for each one that it divides.
    Subtrees split_fragments(std::span<const Fragment> fragments, const SplitPlane& split) {
        Subtrees subtrees{.plane = split.plane};
        for (const Fragment& fragment : fragments) {
            FragmentHalves halves = divide(fragment, split);
            const bool has_back = !halves.back.polygons.empty();
            const bool has_front = !halves.front.polygons.empty();
            if (has_back && has_front) {
                std::vector<SectorSplit>& splits = tree_.splits[fragment.sector];
                splits.push_back({.fragment = fragment.number, .by = split});
                halves.front.number = splits.size();
            }
            if (has_back)
                subtrees.back.push_back(std::move(halves.back));
            if (has_front)
                subtrees.front.push_back(std::move(halves.front));
        }
        return subtrees;
    }

    void add_greedy_order(std::span<const Fragment> fragments, const GreedyOrder& order) {
        for (BspNode node : order.nodes) {
            node.first += tree_.leaves.size();
            tree_.nodes.push_back(node);
        }
        for (const std::size_t index : order.fragments)
            add_leaf(fragments[index]);
    }

    std::span<const StaticSector> sectors_;
    std::size_t arena_faces_ = 0;
    SectorTree tree_;
};

} // namespace

SectorTree build_sector_tree(std::span<const StaticSector> sectors) {
    return TreeBuilder(sectors).run();
}

} // namespace wild::static_order
