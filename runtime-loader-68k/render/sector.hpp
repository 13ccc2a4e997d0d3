// One sector, from its pose to polygons in the draw list.
#pragma once

#include "render/lights.hpp"

namespace wild::engine {

/// A sector, or a fragment of one, that may show.
struct DrawItem {
    static constexpr Long whole = -1;

    Shape* shape;
    const Lighting* lighting; ///< Its group's own.
    const void* source;       ///< See Body.
    Long fragment;            ///< Its number in the sector's PARTS, or `whole`.
};

/// Gives the painter an item's polygons at once. The draw list must be empty.
void draw_item(Renderer& renderer, const DrawItem& item, const GroupLights& lights);

/// Merges an item's polygons into the draw list. Returns false if that has too little room, and must be discarded.
bool merge_item(Renderer& renderer, const DrawItem& item, const GroupLights& lights);

} // namespace wild::engine
