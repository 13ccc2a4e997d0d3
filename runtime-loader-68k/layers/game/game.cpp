// Starts a world with every layer in use. Its block holds the world, then the terrain, and then the hex space.
#include <wild_engine.h>

#include <cstdint>

long wild_game_size(const WildFile* file, const WildPlan* plan) {
    return wild_world_size(file, plan) + wild_terrain_size(plan) + wild_hexes_size();
}

long wild_game_start(WildEngine* block, long bytes, const WildFile* file, const WildPlan* plan, long reach,
                     WildExtern hook) {
    const long world_bytes = bytes - wild_terrain_size(plan) - wild_hexes_size();
    const long status = wild_world_start(block, world_bytes, file, plan);
    if (status != WILD_OK)
        return status;
    std::uint8_t* const terrain_block = reinterpret_cast<std::uint8_t*>(block) + wild_world_size(file, plan);
    wild_use_terrain(block, terrain_block, reach);
    wild_use_hexes(block, terrain_block + wild_terrain_size(plan));
    wild_use_collision(block);
    wild_use_scripts(block, hook);
    wild_use_rules(block);
    return WILD_OK;
}
