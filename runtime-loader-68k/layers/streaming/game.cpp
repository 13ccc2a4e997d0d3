// All layers at once.
#include "layers/streaming/game.hpp"

#include <algorithm>

namespace wild::engine {

WildPlan viewing_plan(const WildFile* file) {
    constexpr WildU32 most_near = 16;
    WildU32 near = 0;
    WildU32 always = 0;
    for_each_child(world_of(file), [&](const WildObject& child) {
        if (is_piece(child) && has_flag(child, tag::Streamed))
            ++(has_flag(child, tag::InitBounds) ? near : always);
    });
    return {32, always + std::min(near, most_near), 4096, 160, nullptr, nullptr, nullptr, 40 << 10};
}

long begin_viewing(WildEngine& engine) {
    long status = wild_new_game(&engine);
    for (Piece& piece : engine.layers->pieces)
        if (status == WILD_OK && piece.init.radius == 0)
            status = load_piece(engine, piece);
    return status;
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_game_size(const WildFile* file, const WildPlan* plan) {
    return wild_world_size(file, plan) + wild_terrain_size(plan) + wild_hexes_size();
}

long wild_game_start(WildEngine* block, long bytes, const WildFile* file, const WildPlan* plan, long reach,
                     WildExtern hook) {
    if (const long status = wild_world_start(block, bytes - wild_terrain_size(plan) - wild_hexes_size(), file, plan);
        status != WILD_OK)
        return status;
    auto* const layers = reinterpret_cast<std::uint8_t*>(block) + wild_world_size(file, plan);
    wild_use_terrain(block, layers, reach);
    wild_use_hexes(block, layers + wild_terrain_size(plan));
    wild_use_collision(block);
    wild_use_scripts(block, hook);
    wild_use_rules(block);
    return WILD_OK;
}
