// Ranged AI: characters are woken when they come within a radius of a centre, such as the player, and are put to sleep
// when they leave it. The radius has hysteresis, so that a character on the border does not keep changing.
#include "core/frames.hpp"
#include "layers/rules/rules.hpp"
#include "layers/streaming/space.hpp"

namespace wild::engine::rules {
namespace {

void wake_or_put_to_sleep(NodeState& character, const Longs& centre, long radius) {
    const Long distance = length_of(difference(world_pose(*character.node).origin, centre));
    const bool was_awake = (character.flags() & Awake) != 0;
    // A character falls asleep an eighth further out than it wakes.
    const long range = was_awake ? radius + radius / 8 : radius;
    const bool is_in_range = distance <= range;
    if (is_in_range == was_awake)
        return;
    character.flags() ^= Awake;
    notify(*character.node, is_in_range ? WILD_MESSAGE_WAKE : WILD_MESSAGE_SLEEP);
}

} // namespace
} // namespace wild::engine::rules

using namespace wild;
using namespace wild::engine;

long wild_sense(WildNode* node) {
    NodeState* const state = state_of(*node);
    if (state == nullptr)
        return WILD_ERROR_MEMORY;
    state->flags() |= rules::Senses;
    return WILD_OK;
}

void wild_range(WildNode* centre, long radius) {
    const Longs position = world_pose(*centre).origin;
    for (NodeState* state = world_of(*centre).states; state != nullptr; state = state->next)
        if ((state->flags() & rules::Senses) != 0)
            rules::wake_or_put_to_sleep(*state, position, radius);
}
