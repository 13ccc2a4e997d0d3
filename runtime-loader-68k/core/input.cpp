// Hands input to the windows. What they do not take goes to the virtual player, which turns it into named actions.
#include "core/engine.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A window's place in the order in which windows hear input: by falling priority, and then by address.
struct InputRank {
    Long priority;
    const WildNode* node;

    bool comes_before(const InputRank& other) const {
        if (priority != other.priority)
            return priority > other.priority;
        return node < other.node;
    }
};

/// Goes through the windows that have a flag, in the order in which they hear input. It keeps only a rank between its
/// steps, so a hook may add and delete windows meanwhile.
class InputOrder {
public:
    InputOrder(WildEngine& engine, WildU32 flag) : engine_(engine), flag_(flag) {}

    /// Returns null after the last window.
    WildNode* next() {
        WildNode* best = nullptr;
        InputRank best_rank{INT32_MIN, nullptr};
        for (WildNode* node = engine_.windows->child; node != nullptr; node = node->next) {
            if (node->window == nullptr || (node->window->flags & flag_) == 0)
                continue;
            const InputRank rank{node->window->input_priority, node};
            if (last_.comes_before(rank) && rank.comes_before(best_rank)) {
                best = node;
                best_rank = rank;
            }
        }
        last_ = best_rank;
        return best;
    }

private:
    WildEngine& engine_;
    WildU32 flag_;
    InputRank last_{INT32_MAX, nullptr};
};

/// Gives a window's hook the input as this kind. Returns whether the window took it. The window may be null.
bool notify(WildNode* node, WildInput input, WildU16 kind) {
    if (node == nullptr || !node->is_alive || node->window->on_input == nullptr)
        return false;
    input.kind = kind;
    return node->window->on_input(node, &input) != 0;
}

bool is_under(const WildWindow& window, WildSpot pointer) {
    const WildRect& rect = window.rect;
    return (window.flags & WILD_WINDOW_HIDDEN) == 0 && pointer.x >= rect.left && pointer.x < rect.right &&
           pointer.y >= rect.top && pointer.y < rect.bottom;
}

/// Finds the window under the pointer, and tells the windows that the pointer has left and entered.
void update_pointed(WildEngine& engine, const WildInput& input) {
    InputOrder order(engine, WILD_WINDOW_INPUT);
    WildNode* under = order.next();
    while (under != nullptr && !is_under(*under->window, {input.x, input.y}))
        under = order.next();

    WildNode* const before = engine.input.pointed;
    if (under == before)
        return;
    engine.input.pointed = under;
    notify(before, input, WILD_INPUT_LEAVE);
    notify(under, input, WILD_INPUT_ENTER);
}

/// Gives the input to the window that it is for, and to those that hear everything. Returns whether the first took it.
bool give_to_windows(WildEngine& engine, const WildInput& input) {
    const Input& state = engine.input;
    const bool is_mouse =
        input.kind == WILD_INPUT_MOVE || input.code == WILD_CODE_MOUSE_LEFT || input.code == WILD_CODE_MOUSE_RIGHT;
    if (is_mouse || state.focus == nullptr)
        update_pointed(engine, input);
    if (is_mouse && input.kind == WILD_INPUT_PRESS && state.pointed != nullptr)
        wild_focus(&engine, state.pointed, state.is_focus_locked ? 1 : 0);

    WildNode* const first = is_mouse || state.focus == nullptr ? state.pointed : state.focus;
    const bool is_taken = notify(first, input, input.kind);
    InputOrder listeners(engine, WILD_WINDOW_ALWAYS);
    while (WildNode* const node = listeners.next())
        if (node != first)
            notify(node, input, input.kind);
    return is_taken;
}

/// Sends the action that is bound to a code, if there is one, to the controlled node.
void act(const Input& state, Long code, Long amount) {
    for (const Binding& binding : state.bindings)
        if (binding.action != nullptr && binding.code == code && state.controlled != nullptr && state.actor != nullptr)
            state.actor(state.controlled, binding.action, amount);
}

/// The entry for a code, or else the first free one, or else null.
Binding* binding_for(Input& state, long code) {
    Binding* free = nullptr;
    for (Binding& binding : state.bindings) {
        if (binding.action != nullptr && binding.code == code)
            return &binding;
        if (binding.action == nullptr && free == nullptr)
            free = &binding;
    }
    return free;
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_focus(WildEngine* engine, WildNode* window, long lock) {
    Input& state = engine->input;
    WildNode* const before = state.focus;
    if (state.is_focus_locked && window != before)
        return 0;
    const Busy busy(*engine);
    state.is_focus_locked = lock != 0 && window != nullptr;
    state.focus = window;
    if (window != before) {
        const WildInput input{.kind = 0, .code = 0, .x = state.pointer.x, .y = state.pointer.y};
        notify(before, input, WILD_INPUT_BLUR);
        notify(window, input, WILD_INPUT_FOCUS);
    }
    return 1;
}

void wild_input(WildEngine* engine, const WildInput* given) {
    const Busy busy(*engine);
    Input& state = engine->input;
    const WildSpot before = state.pointer;
    const bool is_move = given->kind == WILD_INPUT_MOVE;
    if (is_move)
        state.pointer = {given->x, given->y};
    const WildInput input{.kind = given->kind, .code = given->code, .x = state.pointer.x, .y = state.pointer.y};
    if (give_to_windows(*engine, input))
        return;

    if (!is_move)
        act(state, input.code, input.kind == WILD_INPUT_PRESS ? 1 : 0);
    if (input.x != before.x)
        act(state, WILD_CODE_MOUSE_X, input.x - before.x);
    if (input.y != before.y)
        act(state, WILD_CODE_MOUSE_Y, input.y - before.y);
}

long wild_bind(WildEngine* engine, long code, const char* action) {
    Binding* const binding = binding_for(engine->input, code);
    if (binding == nullptr)
        return WILD_ERROR_MEMORY;
    *binding = {.action = action, .code = static_cast<Long>(code)};
    return WILD_OK;
}

WildNode* wild_control(WildEngine* engine, WildNode* node, WildActor actor) {
    Input& state = engine->input;
    if (node != nullptr)
        state.controlled = node;
    state.actor = actor;
    return state.controlled;
}
