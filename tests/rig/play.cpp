// Carries out the functions of play.hpp. This is freestanding C++, since it also runs on the 68000.
//
// A game's block holds the engine, then the plan, and then the store. The saves in tests/released were made with this
// plan and this handler, and their states with test_state, so what these do must not change.
#include "play.hpp"

#include "core/tree.hpp"
#include "layers/streaming/world.hpp"

#include <algorithm>

namespace {

/// Which of a node's values holds the hash of its events. It is beyond the properties of the tests' scripts.
constexpr std::size_t event_hash_slot = 8;
constexpr WildS32 hidden_mark = 256;
constexpr long terrain_reach = 2000;

void hash_event(WildNode* node, long value) {
    WildS32* const values = wild_values(node);
    if (values != nullptr) {
        const auto old_hash = static_cast<WildU32>(values[event_hash_slot]);
        const auto new_hash = old_hash * 31 + wild_time(node->engine) + static_cast<WildU32>(value);
        values[event_hash_slot] = static_cast<WildS32>(new_hash);
    }
    if (value % 2 != 0)
        wild_post(node, /*delay=*/value, hash_event, value - 1);
}

constexpr std::array<WildHandler, 2> handlers{hash_event, nullptr};

/// The plan, with no store yet.
WildPlan plan_for(long pieces) {
    WildPlan plan{};
    plan.spare = 80;
    plan.pieces = static_cast<WildU32>(pieces);
    plan.record_bytes = 4096;
    plan.terrain_faces = 100;
    plan.handlers = handlers.data();
    return plan;
}

long engine_bytes(const WildFile* file, long pieces) {
    const WildPlan plan = plan_for(pieces);
    return wild_game_size(file, &plan);
}

/// The loaded node with the lowest handle above `handle`, or null. The order of the tree itself would depend on the
/// order in which pieces were loaded.
WildNode* node_after(WildEngine* engine, WildHandle handle) {
    WildNode* lowest = nullptr;
    for (WildNode* node = engine->world; node != nullptr; node = wild::engine::next_within(node, engine->world)) {
        if (node->handle <= handle)
            continue;
        if (lowest == nullptr || node->handle < lowest->handle)
            lowest = node;
    }
    return lowest;
}

/// Writes one node's part of the state, and returns the end of it.
WildS32* write_node(WildNode* node, WildS32* out) {
    out[0] = static_cast<WildS32>(node->handle);
    out[1] = node->name[0] + (node->is_hidden ? hidden_mark : 0);
    out += 2;
    wild_node_ref(node, reinterpret_cast<WildRef*>(out));
    out += sizeof(WildRef) / sizeof(WildS32);

    const wild::engine::NodeState* const state = wild::engine::known_state(*node);
    if (state == nullptr)
        return out;
    return std::ranges::copy(state->values, out).out;
}

} // namespace

long test_size(const WildFile* file, long pieces, long store_bytes) {
    return engine_bytes(file, pieces) + long{sizeof(WildPlan)} + store_bytes;
}

long test_start(WildEngine* block, const WildFile* file, long pieces, long store_bytes) {
    const long bytes = engine_bytes(file, pieces);
    auto* const plan = reinterpret_cast<WildPlan*>(reinterpret_cast<char*>(block) + bytes);
    void* const store_block = plan + 1;
    *plan = plan_for(pieces);
    plan->store = wild_memory_store(store_block, store_bytes);
    return wild_game_start(block, bytes, file, plan, terrain_reach, /*hook=*/nullptr);
}

long test_send(WildEngine* engine, WildHandle to, long delay, long value, long prompt) {
    return wild_send(engine, to, delay, hash_event, value, prompt);
}

long test_state(WildEngine* engine, WildS32* out) {
    WildS32* end = out;
    for (WildNode* node = node_after(engine, 0); node != nullptr; node = node_after(engine, node->handle))
        end = write_node(node, end);
    return end - out;
}
