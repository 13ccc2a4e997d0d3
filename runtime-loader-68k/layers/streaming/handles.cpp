// Nodes by their handles, what they keep, and events for them.
#include "layers/streaming/world.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

long send(WildEngine& engine, long delay, Event event) {
    if (engine.layers == nullptr || event.to == 0 || piece_of(event.to) > engine.layers->pieces.size())
        return WILD_ERROR_OBJECTS;
    event.node = wild_node_of(&engine, event.to);
    return post(engine, static_cast<std::uint32_t>(std::max(delay, 0L)), event) ? WILD_OK : WILD_ERROR_MEMORY;
}

} // namespace

State* state_of(WildNode& node) {
    if (node.state != nullptr || !node.alive || node.engine->layers == nullptr)
        return node.state;
    World& world = *node.engine->layers;
    State* const state = node.state = world.free_states.take();
    if (state == nullptr) {
        note_fault(world, WILD_ERROR_MEMORY);
        return nullptr;
    }
    State** link = &world.states;
    while (*link != nullptr && (*link)->node->handle < node.handle)
        link = &(*link)->next;
    *state = {};
    state->node = &node;
    state->next = std::exchange(*link, state);
    return state;
}

long note_fault(World& world, long status) {
    world.fault = world.fault != WILD_OK ? world.fault : status;
    return status;
}

long tell(WildEngine& engine, WildHandle to, long delay, Long message, Long value, bool is_prompt) {
    return send(engine, delay,
                {nullptr,
                 {},
                 to,
                 nullptr,
                 Event::Message,
                 is_prompt,
                 static_cast<std::uint16_t>(message),
                 value,
                 nullptr,
                 nullptr,
                 {}});
}

Long length_of(const Longs& vector) {
    int shift = 0;
    while (bits_of(vector) >> shift >= 0x4000)
        ++shift;
    const Words parts{word(vector[0] >> shift), word(vector[1] >> shift), word(vector[2] >> shift)};
    const Long sizes = size_of(parts[0]) + size_of(parts[1]) + size_of(parts[2]);
    // Newton's method, from above.
    Long root = (sizes + std::max({size_of(parts[0]), size_of(parts[1]), size_of(parts[2])}) + 1) >> 1;
    for (int round = 0; round < 2 && root != 0; ++round)
        root = (root + divide(dot(parts, parts), word(root))) >> 1;
    return static_cast<Long>(std::min<std::uint32_t>(static_cast<std::uint32_t>(root) << shift, INT32_MAX));
}

Long floor_divide(Long value, Long by) {
    const auto size = static_cast<std::uint32_t>(value ^ value >> 31);
    const Long quotient = by <= INT16_MAX && size >> 15U < static_cast<std::uint32_t>(by)
                              ? divide(static_cast<Long>(size), word(by))
                              : static_cast<Long>(size / static_cast<std::uint32_t>(by));
    return quotient ^ value >> 31;
}

void place_in_world(WildNode& node, const Longs& place) {
    const Pose& outer = world_pose(*node.parent);
    const Longs way = difference(place, outer.origin);
    node.local.origin = is_unturned(outer.axes) ? way : along(outer.axes, way);
    moved(node);
}

bool box_holds(WildNode& arena, const Longs& place, Long margin) {
    const Pose& pose = world_pose(arena);
    const Longs way = difference(place, pose.origin);
    const auto [x, y, z] = is_unturned(pose.axes) ? way : along(pose.axes, way);
    const auto& [low, high] = *arena.stage.box;
    return x >= low.x - margin && x <= high.x + margin && y >= low.y - margin && y <= high.y + margin &&
           z >= low.z - margin && z <= high.z + margin;
}

Long interior_of(WildNode& node) {
    const World& world = *node.engine->layers;
    if (const Piece* const own = piece_with(world, node.handle); own != nullptr && own->has_address)
        return static_cast<Long>(own->address & 0xffU);
    for (WildNode* arena = node.engine->world->child; arena != nullptr; arena = arena->next)
        if (const Piece* const piece = piece_with(world, arena->handle);
            piece != nullptr && (piece->address & 0xffU) != 0 && arena->stage.box != nullptr &&
            box_holds(*arena, world_pose(node).origin, 2))
            return static_cast<Long>(piece->address & 0xffU);
    return 0;
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

WildHandle wild_handle(const WildNode* node) {
    return node->handle;
}

WildNode* wild_node_of(WildEngine* engine, WildHandle handle) {
    World& world = *engine->layers;
    WildNode*& known = world.known[(handle ^ handle >> (format::key_bits - 3)) % world.known.size()];
    if (handle == 0 || (known != nullptr && known->handle == handle && known->alive))
        return handle != 0 ? known : nullptr;
    const Piece* const piece = piece_with(world, handle);
    WildNode* const top = piece != nullptr ? piece->node : engine->world;
    for (WildNode* node = top; node != nullptr; node = next_within(node, top, node->top != top))
        if (node->handle == handle)
            return known = node;
    return nullptr;
}

WildS32* wild_values(WildNode* node) {
    State* const state = state_of(*node);
    return state != nullptr ? state->values.data() : nullptr;
}

long wild_send(WildEngine* engine, WildHandle to, long delay, WildHandler handler, long value, long prompt) {
    return handler == nullptr ? WILD_ERROR_OBJECTS
                              : send(*engine, delay,
                                     {nullptr,
                                      {},
                                      to,
                                      nullptr,
                                      Event::Call,
                                      prompt != 0,
                                      0,
                                      static_cast<Long>(value),
                                      handler,
                                      nullptr,
                                      {}});
}

long wild_tell(WildEngine* engine, WildHandle to, long delay, long message, long value) {
    const Piece* const piece = piece_with(*engine, to);
    return tell(*engine, to, delay, static_cast<Long>(message), static_cast<Long>(value),
                piece != nullptr && has_flag(piece->link, tag::Prompt));
}

long wild_fault(WildEngine* engine) {
    return engine->layers != nullptr ? std::exchange(engine->layers->fault, WILD_OK) : WILD_OK;
}
