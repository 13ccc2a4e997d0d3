// How the viewer and the preview run a scene that needs the layers.
#pragma once

#include "layers/streaming/world.hpp"

namespace wild::engine {

inline constexpr long viewing_reach = 4096;

inline constexpr long viewing_store_bytes = 32 << 10;

/// It has no store yet.
WildPlan viewing_plan(const WildFile* file);
/// A new game, with the pieces loaded that no sphere will bring.
long begin_viewing(WildEngine& engine);

} // namespace wild::engine
