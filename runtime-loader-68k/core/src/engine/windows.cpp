// The graphics and input layers, and the virtual player.
#include "scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

constexpr std::uint8_t all_buffers = 0xff;

/// Calls `visit` with the windows that have one of these flags, from the lowest rank up, until it returns true. A hook
/// may add and delete windows meanwhile.
template <class Rank, class Visit>
WildNode* find_window(WildEngine& engine, WildU32 flags, const Rank& rank, const Visit& visit) {
    for (std::pair<Long, const WildNode*> last{INT32_MIN, nullptr};;) {
        WildNode* best = nullptr;
        const auto key = [&](const WildNode* node) {
            return std::pair<Long, const WildNode*>(rank(*node->window), node);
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

Long input_rank(const WildWindow& window) {
    return -window.input_priority;
}

bool tell(WildNode* node, WildInput input, WildU16 kind) {
    input.kind = kind;
    return node != nullptr && node->alive && node->window->input != nullptr && node->window->input(node, &input) != 0;
}

void act(WildEngine& engine, Long code, Long amount) {
    for (const Binding& binding : engine.bindings)
        if (binding.action != nullptr && binding.code == code && engine.controlled != nullptr &&
            engine.controlled->actor != nullptr)
            engine.controlled->actor(engine.controlled, binding.action, amount);
}

void point(WildEngine& engine, const WildInput& input) {
    const WildRect pixel{input.x, input.y, word(input.x + 1), word(input.y + 1)};
    WildNode* const under = find_window(engine, WILD_WINDOW_INPUT, input_rank, [&](const WildNode& node) {
        return (node.window->flags & WILD_WINDOW_HIDDEN) == 0 && overlap(node.window->rect, pixel);
    });
    if (WildNode* const before = std::exchange(engine.pointed, under); before != under) {
        tell(before, input, WILD_INPUT_LEAVE);
        tell(under, input, WILD_INPUT_ENTER);
    }
}

void draw(WildNode& node, WildPainter& painter) {
    WildWindow& window = *node.window;
    const WildRect outer = painter.clip;
    const WildU32 outer_flags = painter.flags;
    const auto within = [](Long value, Long most) { return word(std::clamp<Long>(value, 0, most)); };
    const WildBitmap& bitmap = painter.bitmap;
    painter.clip = {within(window.rect.left, bitmap.width), within(window.rect.top, bitmap.height),
                    within(window.rect.right, bitmap.width), within(window.rect.bottom, bitmap.height)};
    painter.flags = window.flags;
    if (overlap(painter.clip, painter.clip)) {
        if (window.camera != nullptr && painter.clear != nullptr)
            painter.clear(&painter, &painter.clip);
        window.faces = window.camera != nullptr ? draw_scene(*node.engine, window, painter) : 0;
        if (window.draw != nullptr && painter.finish != nullptr)
            painter.finish(&painter);
        if (window.draw != nullptr)
            window.draw(&node, &painter);
    }
    painter.clip = outer;
    painter.flags = outer_flags;
}

/// A painter that only looks at one pixel.
struct Picker : WildPainter {
    WildSpot pixel;
    WildPolygon found;

    static void look(WildPainter* painter, const WildPolygon* polygon) {
        auto& self = *static_cast<Picker*>(painter);
        const auto [x, y] = self.pixel;
        bool inside = false;
        WildSpot a = polygon->spots[polygon->count - 1];
        for (const WildSpot b : std::span(polygon->spots, polygon->count)) {
            if ((a.y <= y) != (b.y <= y))
                inside = inside != ((multiply(word(2 * (x - a.x) + 1), word(b.y - a.y)) <
                                     multiply(word(2 * (y - a.y) + 1), word(b.x - a.x))) == (b.y > a.y));
            a = b;
        }
        if (inside)
            self.found = *polygon;
    }
};

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

WildNode* wild_window_add(WildEngine* engine, WildWindow* window, const char* name) {
    WildNode* const node = add_node(*engine, engine->windows, name);
    if (node != nullptr) {
        node->window = window;
        node->stale = all_buffers;
    }
    return node;
}

WildWindow* wild_window(const WildNode* node) {
    return node->window;
}

void wild_window_changed(WildNode* node) {
    node->stale = all_buffers;
    for (WildNode* each = node->child; each != nullptr; each = each->next)
        each->stale = all_buffers;
}

void wild_render(WildEngine* engine, WildPainter* painter) {
    const Busy busy(*engine);
    const auto buffer = static_cast<std::uint8_t>(1U << (painter->bitmap.number & 7U));
    const bool changed = std::exchange(engine->drawn_version, engine->version) != engine->version;
    const WildRect screen{0, 0, word(painter->bitmap.width), word(painter->bitmap.height)};
    if ((std::exchange(engine->windows->stale, engine->windows->stale & ~buffer) & buffer) != 0 &&
        painter->clear != nullptr)
        painter->clear(painter, &screen);
    const auto rank = [](const WildWindow& window) -> Long { return window.priority; };
    find_window(*engine, WILD_WINDOW_GRAPHICS, rank, [&](WildNode& node) {
        node.stale = changed && node.window->camera != nullptr ? all_buffers : node.stale;
        if ((std::exchange(node.stale, node.stale & ~buffer) & buffer) == 0 ||
            (node.window->flags & WILD_WINDOW_HIDDEN) != 0)
            return false;
        for (WildNode* other = engine->windows->child; other != nullptr; other = other->next)
            if (other != &node && other->window != nullptr &&
                std::pair(other->window->priority, other) > std::pair(node.window->priority, &node) &&
                overlap(other->window->rect, node.window->rect))
                other->stale |= buffer;
        draw(node, *painter);
        return false;
    });
    if (painter->finish != nullptr)
        painter->finish(painter);
}

WildNode* wild_pick(WildNode* node, long x, long y, long* face) {
    Picker picker{};
    picker.polygon = Picker::look;
    picker.clip = node->window->rect;
    picker.pixel = {static_cast<Word>(x), static_cast<Word>(y)};
    if (node->window->camera != nullptr)
        draw_scene(*node->engine, *node->window, picker);
    if (face != nullptr)
        *face = picker.found.face;
    return picker.found.node;
}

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
    if (is_mouse)
        point(*engine, input);
    if (is_mouse && input.kind == WILD_INPUT_PRESS && engine->pointed != nullptr)
        wild_focus(engine, engine->pointed, engine->focus_locked ? 1 : 0);
    WildNode* const first = is_mouse ? engine->pointed : engine->focus;
    const bool taken = tell(first, input, input.kind);
    find_window(*engine, WILD_WINDOW_ALWAYS, input_rank, [&](WildNode& node) {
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
    if (engine->controlled != nullptr)
        engine->controlled->actor = actor;
    return engine->controlled;
}
