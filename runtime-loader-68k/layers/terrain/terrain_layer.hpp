// How the other layers reach the terrain, without linking it into a game that does not use it.
#pragma once

#include "layers/streaming/world.hpp"

namespace wild::engine {

struct Terrain;

struct TerrainLayer {
    static constexpr LayerId id = LayerId::Terrain;

    Terrain* terrain;
    /// This is wild_height() while the layer is in use, and null otherwise.
    long (*height)(WildEngine* engine, long x, long z, WildS32* y);
};

/// Sets `y` to the height of the terrain at a point. Returns false, and leaves `y` alone, if there is none.
inline bool find_terrain_height(WildEngine& engine, long x, long z, WildS32& y) {
    if (!is_world(engine))
        return false;
    const auto height = layer_of<TerrainLayer>(engine).height;
    return height != nullptr && height(&engine, x, z, &y) != 0;
}

} // namespace wild::engine
