// Directors: nodes that send one message to a whole group. A group has no list of its own, since each member holds its
// director's handle.
#include "layers/rules/rules.hpp"

namespace wild::engine::rules {
namespace {

constexpr Long no_director = 0;

/// The piece that a node is swapped out with, or null if the node is always loaded.
const Piece* streamed_piece_of(const WildNode& node) {
    const Piece* const piece = piece_with(world_of(node), node.handle);
    return piece != nullptr && piece->is_streamed ? piece : nullptr;
}

} // namespace
} // namespace wild::engine::rules

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::rules;

long wild_join(WildNode* node, WildNode* director) {
    // A group must be loaded whenever its director is, or a command would miss some members.
    if (director != nullptr && streamed_piece_of(*node) != streamed_piece_of(*director))
        return WILD_ERROR_OBJECTS;
    NodeState* const state = state_of(*node);
    if (state == nullptr)
        return WILD_ERROR_MEMORY;
    rules_state(*state).director = director != nullptr ? static_cast<Long>(director->handle) : no_director;
    return WILD_OK;
}

long wild_command(WildNode* director, long message, long value) {
    long member_count = 0;
    for (const NodeState* state = world_of(*director).states; state != nullptr; state = state->next) {
        if (static_cast<WildHandle>(rules_state(*state).director) != director->handle)
            continue;
        notify(*state->node, static_cast<Long>(message), static_cast<Long>(value));
        ++member_count;
    }
    return member_count;
}
