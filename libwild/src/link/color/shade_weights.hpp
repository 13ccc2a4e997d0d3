// Which shades the faces of a scene have in its own light, and how much each of those shows.
#pragma once

#include "link/link.hpp"
#include "picture/quantize.hpp"

namespace wild {

/// The shades of the sectors among `objects` that have screen shares, weighted by those. It is empty if none has.
Histogram shown_shades(const Graph& graph, std::span<const ObjectIndex> objects, const ShownFaces& shown_faces);

/// The shades of the meshes and terrains among `objects`, weighted by their areas. Only a sample of a large scene
/// counts.
Histogram shade_areas(const Graph& graph, std::span<const ObjectIndex> objects);

} // namespace wild
