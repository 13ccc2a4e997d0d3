// What a scene says of its palette, and its textures.
#pragma once

#include "front/resolve/assets.hpp"
#include "front/resolve/outline.hpp"

namespace wild {

void read_palette(Graph& graph, const Element& scene, const Record& record, Assets& assets, const Schema& schema,
                  Report& report);

/// A picture that is to be matched to the scene's palette stays in full colour, for the link stage.
void read_texture(Graph& graph, ObjectIndex texture, const Record& record, const Picture& source, Report& report);

/// An arena's own palette, if it gives one whole.
void read_level(Graph& graph, ObjectIndex arena, const Record& record, Assets& assets);

} // namespace wild
