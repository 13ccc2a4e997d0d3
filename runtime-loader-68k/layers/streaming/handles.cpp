// Finds nodes by their handles, and pieces by their names or their addresses in the world's grid. Such an address
// holds a square's X and Z, and the number of an interior.
#include "core/text.hpp"
#include "core/tree.hpp"
#include "layers/streaming/world.hpp"

namespace wild::engine {
namespace {

/// Searches the World or one arena. The World's search passes over its arenas.
WildNode* search(WildNode* top, WildHandle handle) {
    WildNode* node = top;
    while (node != nullptr && node->handle != handle) {
        const bool is_another_arena = node->top != top;
        node = is_another_arena ? next_after(node, top) : next_within(node, top);
    }
    return node;
}

} // namespace

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

WildHandle wild_handle(const WildNode* node) {
    return node->handle;
}

WildNode* wild_node_of(WildEngine* engine, WildHandle handle) {
    if (handle == 0)
        return nullptr;
    // The cache is direct mapped, by the low six bits of a handle. Every arena counts its nodes from 1, so the arena's
    // number is mixed into the upper three of those bits, which makes arenas collide less.
    constexpr std::uint32_t arena_to_bit_3 = format::key_bits - 3;
    World& world = world_of(*engine);
    const std::uint32_t mixed = handle ^ (handle >> arena_to_bit_3);
    WildNode*& cached = world.handle_cache[mixed % world.handle_cache.size()];
    if (cached != nullptr && cached->handle == handle && cached->is_alive)
        return cached;

    const Piece* const piece = piece_with(world, handle);
    WildNode* const node = search(piece != nullptr ? piece->node : engine->world, handle);
    if (node != nullptr)
        cached = node;
    return node;
}

WildHandle wild_piece_named(const WildEngine* engine, const char* name) {
    const World& world = world_of(*engine);
    for (const Piece& piece : world.pieces)
        if (piece.name != nullptr && same_text(piece.name, name))
            return handle_of(world, piece);
    return 0;
}

WildHandle wild_piece_at(const WildEngine* engine, WildU32 address) {
    const World& world = world_of(*engine);
    for (const Piece& piece : world.pieces)
        if (piece.address == address && piece.has_address)
            return handle_of(world, piece);
    return 0;
}
