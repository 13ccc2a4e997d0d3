// Arithmetic on rectangles of pixels, for the renderer and for painters that are written in C++.
#pragma once

#include <wild_engine.h>

#include <algorithm>
#include <cstdint>

namespace wild {

/// An empty rectangle, which include() turns into the first one that it is given.
inline constexpr WildRect no_rect{INT16_MAX, INT16_MAX, 0, 0};

/// Widens a box so that it takes in another.
inline void include(WildRect& box, const WildRect& more) {
    box = {std::min(box.left, more.left), std::min(box.top, more.top), std::max(box.right, more.right),
           std::max(box.bottom, more.bottom)};
}

inline WildRect intersection(const WildRect& a, const WildRect& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

inline std::int32_t area_of(const WildRect& box) {
    return static_cast<std::int16_t>(box.right - box.left) * static_cast<std::int16_t>(box.bottom - box.top);
}

inline bool is_empty(const WildRect& box) {
    return box.left >= box.right || box.top >= box.bottom;
}

/// Whether two rectangles, neither of which is empty, share a pixel.
[[gnu::always_inline]] inline bool overlap(const WildRect& a, const WildRect& b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

inline bool holds(const WildRect& outer, const WildRect& inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

} // namespace wild
