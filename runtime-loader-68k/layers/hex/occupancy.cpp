// What stands in the cells of the hex grid: geometry, which the compiler has marked, and nodes that occupy their cells.
// An occupant's cell is worked out from its position each time, so a node that moves has nothing to update.
#include "layers/hex/hex_space.hpp"

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::hex;

WildCell hex::cell_of(WildNode& node) {
    const Longs& position = world_pose(node).origin;
    return wild_cell_at(node.engine, position[0], position[2], interior_of(node));
}

void hex::look_up_piece(WildEngine& engine, HexSpace::CachedPiece& cached) {
    const WildHandle handle = wild_piece_at(&engine, pack(cached.x, cached.z, cached.interior));
    const Piece* const piece = piece_with(world_of(engine), handle);
    cached.exists = piece != nullptr;
    if (cached.exists)
        cached.blocked = value_of<std::uint8_t>(piece->link, tag::Blocked);
}

long wild_cell_blocked(WildEngine* engine, WildCell cell) {
    return is_blocked(*engine, hex_space_of(*engine), unpack(cell)) ? 1 : 0;
}

long wild_occupy(WildNode* node, long occupies) {
    NodeState* const state = state_of(*node);
    if (state == nullptr)
        return WILD_ERROR_MEMORY;
    if (occupies != 0)
        state->flags() |= occupies_flag;
    else
        state->flags() &= ~occupies_flag;
    return WILD_OK;
}

WildNode* wild_occupant(WildEngine* engine, WildCell cell) {
    for (const NodeState* state = world_of(*engine).states; state != nullptr; state = state->next)
        if (is_occupant(*state) && cell_of(*state->node) == cell)
            return state->node;
    return nullptr;
}
