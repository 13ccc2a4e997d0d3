// A *patch* is a rectangle of the screen in which a view's smaller sources show. Only there must orders be merged.
#pragma once

#include "render/draw_list.hpp"

namespace wild::engine {

/// Rectangles that do not overlap.
class Patches {
public:
    /// Covers all the polygons of a list that have been merged.
    explicit Patches(const DrawList& list);

    std::span<const WildRect> rects() const { return {rects_.data(), count_}; }

    /// Whether they take at most half of a rectangle that holds them.
    bool are_small_in(const WildRect& whole) const;

private:
    void add(WildRect rect);

    std::array<WildRect, 6> rects_;
    std::size_t count_ = 0;
};

} // namespace wild::engine
