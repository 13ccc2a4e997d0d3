// Loads, unloads and shows pieces by which of their three spheres the player is in.
#include "core/frames.hpp"
#include "layers/streaming/loading.hpp"
#include "layers/streaming/space.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// How far the player may go before the list of pieces nearby is made again.
constexpr Long near_margin = 1024;

/// Whether a place is within a square around a centre, as seen from above.
bool is_within_square(const Longs& place, const Longs& centre, Long half_side) {
    return magnitude(minus(place[0], centre[0])) <= half_side && magnitude(minus(place[2], centre[2])) <= half_side;
}

bool is_inside(const Longs& place, const Piece::Sphere& sphere) {
    const Longs offset = difference(place, sphere.centre);
    const bool squares_fit = magnitude_bits(offset) < 0x4000 && sphere.radius <= INT16_MAX;
    if (!squares_fit)
        return length_of(offset) <= sphere.radius;
    const Words short_offset{word(offset[0]), word(offset[1]), word(offset[2])};
    return dot(short_offset, short_offset) <= multiply(word(sphere.radius), word(sphere.radius));
}

/// A list that has every piece whose init sphere can hold this place, so that a frame's work does not grow with the
/// world.
Piece* pieces_near(World& world, const Longs& place) {
    if (world.nearby.is_valid && is_within_square(place, world.nearby.centre, near_margin))
        return world.nearby.first;
    world.nearby.is_valid = true;
    world.nearby.centre = place;
    Piece** end = &world.nearby.first;
    for (Piece& piece : world.pieces) {
        const Long reach = std::min(piece.init.radius, INT32_MAX - near_margin) + near_margin;
        if (piece.init.radius != 0 && is_within_square(place, piece.init.centre, reach)) {
            *end = &piece;
            end = &piece.next_near;
        }
    }
    *end = nullptr;
    return world.nearby.first;
}

/// A piece with no kill sphere stays until the game unloads it, unless only an alarm has brought it.
bool should_leave(const Piece& piece, const Longs& place) {
    if (!piece.is_streamed)
        return false;
    return piece.kill.radius != 0 ? !is_inside(place, piece.kill) : piece.is_woken;
}

void keep_first(long& result, long status) {
    if (result == WILD_OK)
        result = status;
}

/// The piece that holds the centre itself always stays.
void unload_far_pieces(const WildNode& centre, const Longs& place, long& result) {
    WildEngine& engine = *centre.engine;
    WildNode* node = engine.world->child;
    while (node != nullptr) {
        WildNode* const next = node->next;
        const Piece* const piece = piece_with(world_of(engine), node->handle);
        if (piece != nullptr && node != centre.top && should_leave(*piece, place))
            keep_first(result, wild_piece_unload(&engine, node->handle));
        node = next;
    }
}

void load_one_near_piece(WildEngine& engine, const Longs& place, long& result) {
    bool has_loaded = false;
    for (Piece* piece = pieces_near(world_of(engine), place); piece != nullptr; piece = piece->next_near) {
        if (piece->node != nullptr || piece->is_deleted || !is_inside(place, piece->init))
            continue;
        if (has_loaded) {
            keep_first(result, WILD_MORE);
            return;
        }
        keep_first(result, load_piece(engine, *piece, CatchUp::Yes));
        has_loaded = piece->node != nullptr;
    }
}

void update_views(WildEngine& engine, const Longs& place) {
    const World& world = world_of(engine);
    for (const WildNode* node = engine.world->child; node != nullptr; node = node->next) {
        Piece* const piece = piece_with(world, node->handle);
        if (piece == nullptr || piece == world.sky || piece->view.radius == 0)
            continue;
        const bool is_out_of_view = !is_inside(place, piece->view);
        if (is_out_of_view != piece->is_out_of_view) {
            piece->is_out_of_view = is_out_of_view;
            note_structure_change(engine);
        }
    }
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_stream(WildNode* centre) {
    WildEngine& engine = *centre->engine;
    if (!is_world(engine))
        return WILD_OK;
    const Longs place = world_pose(*centre).origin;
    long result = WILD_OK;
    unload_far_pieces(*centre, place, result);
    load_one_near_piece(engine, place, result);
    update_views(engine, place);
    return result;
}
