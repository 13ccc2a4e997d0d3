// Gives nodes their states from the world's pool.
#include "layers/streaming/node_state.hpp"

#include "layers/streaming/world.hpp"

namespace wild::engine {

NodeState* state_of(WildNode& node) {
    if (known_state(node) != nullptr || !node.is_alive || !is_world(*node.engine))
        return known_state(node);
    World& world = world_of(node);
    NodeState* const state = world.free_states.take();
    if (state == nullptr) {
        note_fault(world, WILD_ERROR_MEMORY);
        return nullptr;
    }
    *state = {};
    state->node = &node;
    node.manager_record = state;

    NodeState** link = &world.states;
    while (*link != nullptr && (*link)->node->handle < node.handle)
        link = &(*link)->next;
    state->next = *link;
    *link = state;
    return state;
}

void drop_state(WildNode& node) {
    if (known_state(node) == nullptr)
        return;
    World& world = world_of(node);
    world.free_states.release_if(world.states, [&](const NodeState& state) { return state.node == &node; });
    node.manager_record = nullptr;
}

} // namespace wild::engine

WildS32* wild_values(WildNode* node) {
    wild::engine::NodeState* const state = wild::engine::state_of(*node);
    return state != nullptr ? state->values.data() : nullptr;
}
