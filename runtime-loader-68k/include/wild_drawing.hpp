// Helps a painter that is written in C++ to read a WildDrawing.
#pragma once

#include <wild/format/format.hpp>
#include <wild_engine.h>

#include <span>

namespace wild {

inline std::span<const WildPolygon* const> polygons_of(const WildDrawing& drawing) {
    return {drawing.polygons, drawing.count};
}

/// Calls `visit` with the two spots and the edge of each side.
template <class Visit>
[[gnu::always_inline]] inline void for_each_side(const WildDrawing& drawing, const WildPolygon& polygon,
                                                 const Visit& visit) {
    const std::span corners(reinterpret_cast<const format::Corner*>(drawing.corners + polygon.corners), polygon.count);
    const format::Corner* before = &corners.back();
    for (const format::Corner& corner : corners) {
        visit(at_offset(drawing.spots, before->point), at_offset(drawing.spots, corner.point),
              std::uint16_t{before->edge});
        before = &corner;
    }
}

} // namespace wild
