// Finds the items of a baked tree of boxes that may touch a box. "Trees of boxes" in docs/format.md has the layout.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>

namespace wild::engine::collision {

class BoxSearch {
public:
    static constexpr Long no_item = -1;

    /// Searches a tree for the box from `low` to `high`, which is in the tree's frame.
    BoxSearch(const format::BoxTree& tree, const Longs& low, const Longs& high);
    /// Stands for a search where there is no tree. It finds each number below `count`.
    explicit BoxSearch(std::size_t count) : count_(static_cast<Long>(count)) {}

    /// Returns the number of the next item that is found, or `no_item`.
    [[gnu::always_inline]] Long next() { return next_number_ < count_ ? next_number_++ : next_in_tree(); }

private:
    Long next_in_tree();

    const format::BoxNode* node_ = nullptr;
    const format::BoxNode* end_ = nullptr;
    std::array<std::uint8_t, 3> low_; ///< In the tree's steps.
    std::array<std::uint8_t, 3> high_;
    Long next_number_ = 0; ///< These two are for a search with no tree.
    Long count_ = 0;
};

} // namespace wild::engine::collision
