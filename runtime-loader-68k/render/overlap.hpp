// Exact tests between two polygons of the draw list, on the screen.
#pragma once

#include "render/draw_list.hpp"
#include "render/view.hpp"

namespace wild::engine {

/// Whether two polygons cover a common area that is more than a sliver from rounding.
bool share_pixels(const DrawList& list, const ListedPolygon& a, const ListedPolygon& b);

/// Whether `other` is nearer than `polygon` where they overlap. If they intersect, that is so for most of the overlap.
/// If they do not overlap, either answer may come.
bool is_nearer(const DrawList& list, const View& view, ListedPolygon& other, ListedPolygon& polygon);

} // namespace wild::engine
