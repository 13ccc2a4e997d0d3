// Merges draw orders. The compiler has ordered the faces within each sector, and the static sectors within each arena,
// and the terrain orders itself. What it cannot know is how those lie among each other, or where a mover is.
#pragma once

#include "render/draw_list.hpp"
#include "render/view.hpp"

namespace wild::engine {

/// Gives the list's newest polygons, from `first` on, their places among the earlier ones. They are all of this body,
/// and are in the right order among themselves and after the other polygons of its source.
void merge_body(DrawList& list, const View& view, Body& body, ListedPolygon* first);

} // namespace wild::engine
