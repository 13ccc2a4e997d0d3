// Beginning and ending a game: making the World's children from the file, and deleting them again.
#pragma once

#include "core/instantiate.hpp"

namespace wild::engine {

/// Which of the World's children to make.
enum class Arenas : std::uint8_t { All, NotStreamed };

/// Makes the World's children, in an engine that has none. Returns WILD_OK or an error.
long make_world(WildEngine& engine, Arenas arenas, Start start);

/// Deletes all nodes but the engine's own and the windows, and sets the clock back to 0.
void clear_world(WildEngine& engine);

/// Has the engine's Manager end the game, or else clears the world.
void end_game(WildEngine& engine);

} // namespace wild::engine
