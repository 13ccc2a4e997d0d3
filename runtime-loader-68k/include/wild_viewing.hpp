// How the viewer and the host's preview run a scene that needs the layers, when no game says what to do.
#pragma once

#include <wild_engine.h>

namespace wild::engine {

/// How far terrain is drawn.
inline constexpr long viewing_reach = 4096;

/// The size of the memory store for swap records.
inline constexpr long viewing_store_bytes = 32 << 10;

/// A plan that suits the scene. The caller gives it a store.
WildPlan viewing_plan(const WildFile* file);

/// Begins a new game, and loads the pieces that have no init sphere to bring them. Returns WILD_OK or an error.
long begin_viewing(WildEngine& engine);

} // namespace wild::engine
