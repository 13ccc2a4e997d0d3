// Finds the items of a baked tree of boxes that may touch a box. "Trees of boxes" in docs/format.md has the layout.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>

namespace wild::engine::collision {

class BoxSearch {
public:
    static constexpr Long no_item = -1;

    /// Searches for the box from `low` to `high`, in the tree's frame. With a null tree it finds each number below
    /// `count` instead.
    BoxSearch(const format::BoxTree* tree, std::size_t count, const Longs& low, const Longs& high);

    /// Returns the number of the next item that is found, or `no_item`.
    Long next();

private:
    const format::BoxNode* node_ = nullptr;
    const format::BoxNode* end_ = nullptr;
    std::array<std::uint8_t, 3> low_; ///< In the tree's steps.
    std::array<std::uint8_t, 3> high_;
    Long next_number_ = 0; ///< These two are for a search with no tree.
    Long count_ = 0;
};

} // namespace wild::engine::collision
