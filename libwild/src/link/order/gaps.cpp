// Looks for a separating plane by sweeping along each axis, with the boxes sorted by their centres.
#include "link/order/gaps.hpp"

namespace wild::static_order {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A place where a sorted group can be divided in two.
struct Division {
    std::size_t back_count = 0;   ///< How many fragments come before it.
    std::size_t smaller_side = 0; ///< How many fragments the smaller side has. 0 means that no place was found.
    double position = 0;          ///< Of the plane, along the axis.
};

/// Ties go by index, so the result does not depend on the order that the group was in.
void sort_by_centre(std::span<const Fragment> fragments, Group& group, int axis) {
    std::ranges::sort(group, [&](std::size_t a, std::size_t b) {
        const double a_centre = fragments[a].box.centre()[axis];
        const double b_centre = fragments[b].box.centre()[axis];
        if (a_centre != b_centre)
            return a_centre < b_centre;
        return a < b;
    });
}

/// Entry i is the lowest coordinate that the fragments from `sorted[i]` onwards reach.
std::vector<double> suffix_minima(std::span<const Fragment> fragments, const Group& sorted, int axis) {
    std::vector<double> minima(sorted.size() + 1, infinity);
    for (std::size_t i = sorted.size(); i > 0; --i)
        minima[i - 1] = std::min(minima[i], fragments[sorted[i - 1]].box.low[axis]);
    return minima;
}

/// Whether a box is flat along an axis, and lies on a side of a larger box, as a rug does on the floor of a room.
bool lies_on_side(const Box& flat, const Box& larger, int axis) {
    for (int other = 0; other < 3; ++other) {
        const double margin = other == axis ? 0 : plane_tolerance;
        if (flat.low[other] < larger.low[other] + margin || flat.high[other] > larger.high[other] - margin)
            return false;
    }
    return flat.size()[axis] == 0;
}

Division most_even_division(std::span<const Fragment> fragments, const Group& sorted, int axis) {
    const std::vector<double> minima = suffix_minima(fragments, sorted, axis);
    Division best;
    double back_end = -infinity;
    for (std::size_t back_count = 1; back_count < sorted.size(); ++back_count) {
        const Box& last_back = fragments[sorted[back_count - 1]].box;
        const Box& first_front = fragments[sorted[back_count]].box;
        back_end = std::max(back_end, last_back.high[axis]);
        const double front_start = minima[back_count];
        const bool is_gap = back_end <= front_start + plane_tolerance;
        // Two flat fragments in one plane must keep the source's order, from whichever side they are seen.
        const bool are_coplanar = last_back.low[axis] >= first_front.high[axis];
        // The tolerance must not put a thin fragment outside a room that it is within.
        const bool is_swallowed = first_front.high[axis] < back_end || last_back.low[axis] > front_start ||
                                  lies_on_side(first_front, last_back, axis) ||
                                  lies_on_side(last_back, first_front, axis);
        const std::size_t smaller_side = std::min(back_count, sorted.size() - back_count);
        if (is_gap && !are_coplanar && !is_swallowed && smaller_side > best.smaller_side) {
            best.back_count = back_count;
            best.smaller_side = smaller_side;
            best.position = std::round((back_end + front_start) / 2);
        }
    }
    return best;
}

} // namespace

std::optional<Gap> find_gap(std::span<const Fragment> fragments, Group group) {
    std::optional<Gap> best;
    std::size_t best_smaller_side = 0;
    for (int axis = 0; axis < 3; ++axis) {
        sort_by_centre(fragments, group, axis);
        const Division division = most_even_division(fragments, group, axis);
        if (division.smaller_side <= best_smaller_side)
            continue;
        best_smaller_side = division.smaller_side;
        const auto middle = group.begin() + static_cast<std::ptrdiff_t>(division.back_count);
        best = Gap{.plane = Plane3d::perpendicular_to(axis, division.position),
                   .back = Group(group.begin(), middle),
                   .front = Group(middle, group.end())};
    }
    return best;
}

} // namespace wild::static_order
