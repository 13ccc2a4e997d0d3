// Builds a BSP tree over whole fragments, greedily and from the top down. Each group is divided at a gap if it has
// one. Otherwise a few partitions are tried, and the one with the lowest rate of mistakes is taken.
//
// A *gap* is an axis-aligned plane that crosses no fragment's box. An *occlusion* is one sampled ray on which a face
// hides another, and it is a *mistake* if the order would draw the hidden face later.
#include "link/order/greedy_order.hpp"

#include "link/order/gaps.hpp"

#include <numeric>

namespace wild::static_order {
namespace {

/// The bounding planes of at most this many fragments of a group are tried.
constexpr std::size_t most_boxes_tried = 8;
/// Keeps a ratio of weights defined when they are 0. It is less than an ordinary occlusion weighs.
constexpr double weight_epsilon = 1e-5;

/// Some occlusions, by their indices.
using OcclusionList = std::vector<std::size_t>;

/// A way to divide a group in two.
struct Partition {
    Group back{};
    Group front{};
    /// `front` is drawn first when the eye is behind this plane. With no plane, `back` is always drawn first.
    std::optional<Plane3d> plane{};
};

/// A group that is still to be ordered, and the occlusions between its members.
struct PendingGroup {
    Group fragments{};
    OcclusionList occlusions{};
};

/// The weights of the occlusions in which one fragment is the visible one, and the hidden one.
struct OcclusionTotals {
    double hides = weight_epsilon;
    double is_hidden = weight_epsilon;
};

Group all_but(const Group& group, std::size_t left_out) {
    Group rest = group;
    std::erase(rest, left_out);
    return rest;
}

/// The mean of the centres of a fragment's polygons.
Vec centroid_of(const Fragment& fragment) {
    Vec centroid(0);
    for (const Polygon& polygon : fragment.polygons)
        centroid += centre_of(polygon) / static_cast<double>(fragment.polygons.size());
    return centroid;
}

class GreedyOrderer {
public:
    GreedyOrderer(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions)
        : fragments_(fragments), occlusions_(occlusions), sides_(fragments.size()) {
        for (const Fragment& fragment : fragments)
            centroids_.push_back(centroid_of(fragment));
    }

    GreedyOrder run() {
        stack_.push_back(whole_group());
        while (!stack_.empty()) {
            const PendingGroup group = std::move(stack_.back());
            stack_.pop_back();
            if (group.fragments.size() == 1)
                order_.fragments.push_back(group.fragments[0]);
            else
                apply(choose_partition(group), group.occlusions);
        }
        return std::move(order_);
    }

private:
    enum class Side : std::uint8_t { Back, Front };

    /// All the fragments. Occlusions within one fragment are left out, since no order here can affect them.
    PendingGroup whole_group() const {
        PendingGroup group{.fragments = Group(fragments_.size())};
        std::iota(group.fragments.begin(), group.fragments.end(), 0);
        for (std::size_t i = 0; i < occlusions_.size(); ++i)
            if (occlusions_[i].visible.fragment != occlusions_[i].hidden.fragment)
                group.occlusions.push_back(i);
        return group;
    }

    /// Records a partition and its mistakes, and leaves its two sides to be ordered next.
    void apply(Partition partition, const OcclusionList& occlusions) {
        if (partition.plane)
            order_.nodes.push_back({.first = order_.fragments.size(),
                                    .back_count = partition.back.size(),
                                    .front_count = partition.front.size(),
                                    .plane = *partition.plane});
        mark_sides(partition);
        PendingGroup back{.fragments = std::move(partition.back)};
        PendingGroup front{.fragments = std::move(partition.front)};
        for (const std::size_t index : occlusions) {
            const Occlusion& occlusion = occlusions_[index];
            if (spans_both_sides(occlusion)) {
                if (is_mistake(occlusion, partition.plane))
                    order_.mistakes.push_back(index);
            } else if (sides_[occlusion.visible.fragment] == Side::Back) {
                back.occlusions.push_back(index);
            } else {
                front.occlusions.push_back(index);
            }
        }
        stack_.push_back(std::move(front));
        stack_.push_back(std::move(back));
    }

    Partition choose_partition(const PendingGroup& group) {
        std::optional<Gap> gap = find_gap(fragments_, group.fragments);
        if (gap)
            return {.back = std::move(gap->back), .front = std::move(gap->front), .plane = gap->plane};

        std::vector<Partition> candidates = fixed_partitions(group);
        add_plane_partitions(group.fragments, candidates);
        Partition best;
        double lowest_rate = std::numeric_limits<double>::infinity();
        for (Partition& candidate : candidates) {
            const double rate = mistake_rate(candidate, group.occlusions);
            if (rate < lowest_rate) {
                lowest_rate = rate;
                best = std::move(candidate);
            }
        }
        return best;
    }

    /// Two partitions that need no plane. One draws first the fragment that hides the least, and the other draws
    /// last the fragment that is hidden the least.
    std::vector<Partition> fixed_partitions(const PendingGroup& group) const {
        std::vector<OcclusionTotals> totals(fragments_.size());
        for (const std::size_t index : group.occlusions) {
            const Occlusion& occlusion = occlusions_[index];
            totals[occlusion.visible.fragment].hides += occlusion.weight;
            totals[occlusion.hidden.fragment].is_hidden += occlusion.weight;
        }
        const auto hiding_ratio = [&](std::size_t i) { return totals[i].hides / totals[i].is_hidden; };
        const auto hidden_ratio = [&](std::size_t i) { return totals[i].is_hidden / totals[i].hides; };
        const std::size_t first = std::ranges::min(group.fragments, {}, hiding_ratio);
        const std::size_t last = std::ranges::min(group.fragments, {}, hidden_ratio);
        return {{.back = {first}, .front = all_but(group.fragments, first)},
                {.back = all_but(group.fragments, last), .front = {last}}};
    }

    /// Adds the partitions that the bounding planes of some of the fragments make.
    void add_plane_partitions(const Group& group, std::vector<Partition>& candidates) const {
        const std::size_t stride = group.size() / most_boxes_tried + 1;
        for (std::size_t i = 0; i < group.size(); i += stride) {
            for (const Plane3d& plane : bounding_planes(fragments_[group[i]].box)) {
                Partition partition = partition_by(plane, group);
                if (!partition.back.empty() && !partition.front.empty())
                    candidates.push_back(std::move(partition));
            }
        }
    }

    /// Puts each fragment on the side that its centroid is on.
    Partition partition_by(const Plane3d& plane, const Group& group) const {
        Partition partition{.plane = plane};
        for (const std::size_t fragment : group) {
            if (is_in_front(plane, centroids_[fragment]))
                partition.front.push_back(fragment);
            else
                partition.back.push_back(fragment);
        }
        return partition;
    }

    /// Of the occlusions between the two sides of a partition, the share by weight that it gets wrong.
    double mistake_rate(const Partition& partition, const OcclusionList& occlusions) {
        mark_sides(partition);
        double decided = 0;
        double wrong = 0;
        for (const std::size_t index : occlusions) {
            const Occlusion& occlusion = occlusions_[index];
            if (!spans_both_sides(occlusion))
                continue;
            decided += occlusion.weight;
            if (is_mistake(occlusion, partition.plane))
                wrong += occlusion.weight;
        }
        // A partition that decides nothing scores one half.
        return (wrong + weight_epsilon) / (decided + 2 * weight_epsilon);
    }

    /// Makes this the partition that `spans_both_sides` and `is_mistake` answer for.
    void mark_sides(const Partition& partition) {
        for (const std::size_t fragment : partition.back)
            sides_[fragment] = Side::Back;
        for (const std::size_t fragment : partition.front)
            sides_[fragment] = Side::Front;
    }

    bool spans_both_sides(const Occlusion& occlusion) const {
        return sides_[occlusion.visible.fragment] != sides_[occlusion.hidden.fragment];
    }

    /// Whether the visible face is on the side that is drawn first, so that the hidden one would cover it.
    bool is_mistake(const Occlusion& occlusion, const std::optional<Plane3d>& plane) const {
        const bool eye_is_behind = plane && plane->signed_distance(occlusion.eye) < 0;
        const Side drawn_first = eye_is_behind ? Side::Front : Side::Back;
        return sides_[occlusion.visible.fragment] == drawn_first;
    }

    std::span<const Fragment> fragments_;
    std::span<const Occlusion> occlusions_;
    std::vector<Vec> centroids_;      ///< For each fragment.
    std::vector<Side> sides_;         ///< For each fragment, in the partition that was marked last.
    std::vector<PendingGroup> stack_; ///< The group that is drawn earliest is on top.
    GreedyOrder order_;
};

} // namespace

GreedyOrder order_greedily(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions) {
    return GreedyOrderer(fragments, occlusions).run();
}

} // namespace wild::static_order
