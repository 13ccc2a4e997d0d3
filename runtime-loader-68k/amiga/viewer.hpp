// The viewer's main loop, in which the user flies through a scene.
#pragma once

#include "amiga/display.hpp"

namespace wild::amiga {

/// The same source makes wildview and, with WILD_LAYERS, wildworld. That also streams pieces, draws terrain and sky,
/// and runs scripts.
#ifdef WILD_LAYERS
inline constexpr bool viewer_has_layers = true;
#else
inline constexpr bool viewer_has_layers = false;
#endif

/// Shows the engine's world until the user quits. docs/tools.md lists the controls.
void run_viewer(WildEngine& engine, Display& display, std::span<const std::uint32_t> palette);

} // namespace wild::amiga
