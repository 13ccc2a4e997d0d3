// The input layer and the virtual player.
#include "render/scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

/// Calls `visit` with the windows that have one of these flags, from the highest input priority down, until it returns
/// true. A hook may add and delete windows meanwhile.
template <class Visit>
WildNode* find_window(WildEngine& engine, WildU32 flags, const Visit& visit) {
    for (std::pair<Long, const WildNode*> last{INT32_MIN, nullptr};;) {
        WildNode* best = nullptr;
        const auto key = [&](const WildNode* node) {
            return std::pair<Long, const WildNode*>(-node->window->input_priority, node);
        };
        for (WildNode* node = engine.windows->child; node != nullptr; node = node->next)
            if (node->window != nullptr && (node->window->flags & flags) != 0 && last < key(node) &&
                (best == nullptr || key(node) < key(best)))
                best = node;
        if (best == nullptr)
            return nullptr;
        last = key(best);
        if (visit(*best))
            return best;
    }
}

bool tell(WildNode* node, WildInput input, WildU16 kind) {
    input.kind = kind;
    return node != nullptr && node->alive && node->window->on_input != nullptr &&
           node->window->on_input(node, &input) != 0;
}

void act(WildEngine& engine, Long code, Long amount) {
    for (const Binding& binding : engine.bindings)
        if (binding.action != nullptr && binding.code == code && engine.controlled != nullptr &&
            engine.actor != nullptr)
            engine.actor(engine.controlled, binding.action, amount);
}

void point(WildEngine& engine, const WildInput& input) {
    const WildRect pixel{input.x, input.y, word(input.x + 1), word(input.y + 1)};
    WildNode* const under = find_window(engine, WILD_WINDOW_INPUT, [&](const WildNode& node) {
        return (node.window->flags & WILD_WINDOW_HIDDEN) == 0 && overlap(node.window->rect, pixel);
    });
    if (WildNode* const before = std::exchange(engine.pointed, under); before != under) {
        tell(before, input, WILD_INPUT_LEAVE);
        tell(under, input, WILD_INPUT_ENTER);
    }
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_focus(WildEngine* engine, WildNode* window, long lock) {
    if (engine->focus_locked && window != engine->focus)
        return 0;
    const Busy busy(*engine);
    engine->focus_locked = lock != 0 && window != nullptr;
    if (WildNode* const before = std::exchange(engine->focus, window); before != window) {
        const WildInput input{0, 0, engine->pointer.x, engine->pointer.y};
        tell(before, input, WILD_INPUT_BLUR);
        tell(window, input, WILD_INPUT_FOCUS);
    }
    return 1;
}

void wild_input(WildEngine* engine, const WildInput* given) {
    const Busy busy(*engine);
    const WildSpot before = engine->pointer;
    const bool moves = given->kind == WILD_INPUT_MOVE;
    engine->pointer = moves ? WildSpot{given->x, given->y} : before;
    const WildInput input{given->kind, given->code, engine->pointer.x, engine->pointer.y};
    const bool is_mouse = moves || input.code == WILD_CODE_MOUSE_LEFT || input.code == WILD_CODE_MOUSE_RIGHT;
    if (is_mouse || engine->focus == nullptr)
        point(*engine, input);
    if (is_mouse && input.kind == WILD_INPUT_PRESS && engine->pointed != nullptr)
        wild_focus(engine, engine->pointed, engine->focus_locked ? 1 : 0);
    WildNode* const first = is_mouse || engine->focus == nullptr ? engine->pointed : engine->focus;
    const bool taken = tell(first, input, input.kind);
    find_window(*engine, WILD_WINDOW_ALWAYS, [&](WildNode& node) {
        tell(&node != first ? &node : nullptr, input, input.kind);
        return false;
    });
    if (taken)
        return;
    if (!moves)
        act(*engine, input.code, input.kind == WILD_INPUT_PRESS ? 1 : 0);
    if (input.x != before.x)
        act(*engine, WILD_CODE_MOUSE_X, input.x - before.x);
    if (input.y != before.y)
        act(*engine, WILD_CODE_MOUSE_Y, input.y - before.y);
}

long wild_bind(WildEngine* engine, long code, const char* action) {
    auto* binding = std::ranges::find_if(
        engine->bindings, [&](const Binding& each) { return each.action != nullptr && each.code == code; });
    if (binding == engine->bindings.end())
        binding = std::ranges::find(engine->bindings, nullptr, &Binding::action);
    if (binding == engine->bindings.end())
        return WILD_ERROR_MEMORY;
    *binding = {action, static_cast<Long>(code)};
    return WILD_OK;
}

WildNode* wild_control(WildEngine* engine, WildNode* node, WildActor actor) {
    engine->controlled = node != nullptr ? node : engine->controlled;
    engine->actor = actor;
    return engine->controlled;
}
