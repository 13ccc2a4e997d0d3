// The limits and rectangles by which the blitter's painter chooses how to draw. The host's estimates follow them too.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild_engine.h>

#include <algorithm>

namespace wild::amiga {

inline constexpr std::size_t most_strokes = 256;
/// More would surely need too many strokes.
inline constexpr std::size_t most_convex_faces = most_strokes / 2;
inline constexpr Word band_rows = 32;
inline constexpr WildRect nothing{INT16_MAX, INT16_MAX, 0, 0};

inline void include(WildRect& box, const WildRect& more) {
    box = {std::min(box.left, more.left), std::min(box.top, more.top), std::max(box.right, more.right),
           std::max(box.bottom, more.bottom)};
}

inline WildRect whole_words(const WildRect& box) {
    return {word(box.left & ~15), box.top, word((box.right + 15) & ~15), box.bottom};
}

inline WildRect common(const WildRect& a, const WildRect& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

inline bool is_empty(const WildRect& box) {
    return box.left >= box.right || box.top >= box.bottom;
}

inline bool holds(const WildRect& outer, const WildRect& inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

/// Whether the words that a fill of this box takes in are still empty.
[[gnu::always_inline]] inline bool can_fill_in_place(const WildRect& box, const WildRect& clip, const WildRect& used) {
    return box.left >= 1 && holds(clip, box) &&
           is_empty(common(whole_words({word(box.left - 1), box.top, box.right, box.bottom}), used));
}

} // namespace wild::amiga
