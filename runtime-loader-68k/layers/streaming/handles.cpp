// Finds nodes by their handles, and pieces by their names and addresses.
#include "core/tree.hpp"
#include "layers/streaming/world.hpp"

namespace wild::engine {
namespace {

/// Searches the World or one arena. The World's search passes over its arenas.
WildNode* search(WildNode* top, WildHandle handle) {
    WildNode* node = top;
    while (node != nullptr && node->handle != handle)
        node = node->top == top ? next_within(node, top) : next_after(node, top);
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
    // The cache is direct mapped. Its index mixes the arena's number into the key, so that arenas do not collide.
    World& world = world_of(*engine);
    const std::uint32_t mixed = handle ^ handle >> (format::key_bits - 3);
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
