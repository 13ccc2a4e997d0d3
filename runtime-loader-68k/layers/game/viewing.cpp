// Plans and begins a game for a scene that is only to be looked at.
#include "core/objects.hpp"
#include "layers/streaming/loading.hpp"

#include <wild_viewing.hpp>

#include <algorithm>

namespace wild::engine {

WildPlan viewing_plan(const WildFile* file) {
    constexpr WildU32 most_near_at_once = 16;
    WildU32 loaded_when_near = 0;
    WildU32 always_loaded = 0;
    for_each_child(world_object(file), [&](const WildObject& child) {
        if (!is_placed_arena(child) || !has_flag(child, tag::Streamed))
            return;
        if (has_flag(child, tag::InitBounds))
            ++loaded_when_near;
        else
            ++always_loaded;
    });

    // These fit the memory of an A500 beside a screen.
    WildPlan plan{};
    plan.spare = 32;
    plan.pieces = always_loaded + std::min(loaded_when_near, most_near_at_once);
    plan.record_bytes = 4096;
    plan.terrain_faces = 160;
    plan.cache_bytes = 40 << 10;
    return plan;
}

long begin_viewing(WildEngine& engine) {
    long status = wild_new_game(&engine);
    for (Piece& piece : world_of(engine).pieces)
        if (status == WILD_OK && piece.init.radius == 0)
            status = load_piece(engine, piece, CatchUp::Yes);
    return status;
}

} // namespace wild::engine
