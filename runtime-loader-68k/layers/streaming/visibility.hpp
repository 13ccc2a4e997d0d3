// What a world adds to the picture: its sky, and leaving out the pieces that are out of view.
#pragma once

#include <wild_engine.h>

namespace wild::engine {

/// Starts the renderer, and gives it the world's hooks.
void plug_into_renderer(WildEngine& engine);

} // namespace wild::engine
