#include "play.hpp"

#include "core/tree.hpp"
#include "layers/streaming/world.hpp"

#include <algorithm>

namespace {

void on_poke(WildNode* node, long value);

constexpr std::array<WildHandler, 2> handlers{on_poke, nullptr};

void on_poke(WildNode* node, long value) {
    if (WildS32* const values = wild_values(node))
        values[8] = static_cast<WildS32>(static_cast<WildU32>(values[8]) * 31 + wild_time(node->engine) +
                                         static_cast<WildU32>(value));
    if (value % 2 != 0)
        wild_post(node, value, on_poke, value - 1);
}

WildPlan plan_for(long pieces) {
    return {80, static_cast<WildU32>(pieces), 4096, 100, nullptr, handlers.data(), nullptr, 0};
}

} // namespace

long test_size(const WildFile* file, long pieces, long store_bytes) {
    const WildPlan plan = plan_for(pieces);
    return wild_game_size(file, &plan) + long{sizeof plan} + store_bytes;
}

long test_start(WildEngine* block, const WildFile* file, long pieces, long store_bytes) {
    const long bytes = test_size(file, pieces, 0) - long{sizeof(WildPlan)};
    auto* const plan = reinterpret_cast<WildPlan*>(reinterpret_cast<char*>(block) + bytes);
    *plan = plan_for(pieces);
    plan->store = wild_memory_store(plan + 1, store_bytes);
    return wild_game_start(block, bytes, file, plan, 2000, nullptr);
}

long test_send(WildEngine* engine, WildHandle to, long delay, long value, long prompt) {
    return wild_send(engine, to, delay, on_poke, value, prompt);
}

long test_state(WildEngine* engine, WildS32* out) {
    const WildS32* const start = out;
    for (WildHandle last = 0;;) {
        WildNode* next = nullptr;
        for (WildNode* node = engine->world; node != nullptr; node = wild::engine::next_within(node, engine->world))
            next = node->handle > last && (next == nullptr || node->handle < next->handle) ? node : next;
        if (next == nullptr)
            return out - start;
        *out++ = static_cast<WildS32>(last = next->handle);
        *out++ = *next->name + (next->is_hidden ? 256 : 0);
        wild_node_ref(next, reinterpret_cast<WildRef*>(out));
        out += sizeof(WildRef) / sizeof *out;
        if (const wild::engine::NodeState* const state = wild::engine::known_state(*next))
            out = std::ranges::copy(state->values, out).out;
    }
}
