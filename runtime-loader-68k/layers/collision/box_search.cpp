// The tree is walked with no stack, since each node says how many to skip if its box is missed.
#include "layers/collision/box_search.hpp"

#include <algorithm>

namespace wild::engine::collision {

BoxSearch::BoxSearch(const format::BoxTree& tree, const Longs& low, const Longs& high) {
    const Longs start{tree.low.x, tree.low.y, tree.low.z};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Long first = minus(low[axis], start[axis]) >> tree.shift;
        const Long last = minus(high[axis], start[axis]) >> tree.shift;
        if (last < 0 || first > UINT8_MAX)
            return;
        low_[axis] = static_cast<std::uint8_t>(std::max<Long>(first, 0));
        high_[axis] = static_cast<std::uint8_t>(std::min<Long>(last, UINT8_MAX));
    }
    node_ = reinterpret_cast<const format::BoxNode*>(&tree + 1);
    end_ = node_ + tree.nodes;
}

Long BoxSearch::next_in_tree() {
    const auto [low_x, low_y, low_z] = low_;
    const auto [high_x, high_y, high_z] = high_;
    for (const format::BoxNode* node = node_; node != end_; ++node) {
        const Word item = node->item;
        const bool is_missed = node->low_x > high_x || node->high_x < low_x || node->low_z > high_z ||
                               node->high_z < low_z || node->low_y > high_y || node->high_y < low_y;
        if (item < 0 && is_missed) {
            node -= item;
        } else if (item >= 0 && !is_missed) {
            node_ = node + 1;
            return item;
        }
    }
    node_ = end_;
    return no_item;
}

} // namespace wild::engine::collision
