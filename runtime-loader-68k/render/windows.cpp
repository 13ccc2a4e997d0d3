// The graphics layer.
#include "render/drawing.hpp"
#include "render/scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

constexpr std::uint8_t all_buffers = 0xff;

[[gnu::noinline]] void let_draw(WildNode& node, WildPainter& painter) {
    painter.clip = clip_of(*node.window, painter.bitmap);
    if (!overlap(painter.clip, painter.clip))
        return;
    if (painter.finish != nullptr)
        painter.finish(&painter);
    node.window->on_draw(&node, &painter);
}

/// Puts the windows in the order of their priorities, and clears the whole bitmap.
[[gnu::noinline]] void start_afresh(WildNode& windows, WildPainter& painter) {
    for (WildNode* rest = std::exchange(windows.child, nullptr); rest != nullptr;) {
        const auto priority = [](const WildNode* node) { return node->window != nullptr ? node->window->priority : 0; };
        WildNode** link = &windows.child;
        while (*link != nullptr && priority(*link) <= priority(rest))
            link = &(*link)->next;
        WildNode* const node = std::exchange(rest, rest->next);
        node->next = std::exchange(*link, node);
    }
    const WildRect screen{0, 0, word(painter.bitmap.width), word(painter.bitmap.height)};
    if (painter.clear != nullptr)
        painter.clear(&painter, &screen);
}

/// A painter that only looks at one pixel.
struct Picker : WildPainter {
    WildSpot pixel;
    WildNode* node;
    long face;

    [[gnu::cold]] static void look(WildPainter* painter, const WildDrawing* drawing) {
        auto& self = *static_cast<Picker*>(painter);
        const auto [x, y] = self.pixel;
        for (const WildPolygon* const polygon : polygons_of(*drawing)) {
            bool inside = false;
            for_each_side(*drawing, *polygon, [&, x = x, y = y](WildSpot a, WildSpot b, std::uint16_t /*edge*/) {
                if ((a.y <= y) != (b.y <= y))
                    inside = inside != ((multiply(word(2 * (x - a.x) + 1), word(b.y - a.y)) <
                                         multiply(word(2 * (y - a.y) + 1), word(b.x - a.x))) == (b.y > a.y));
            });
            if (inside) {
                self.node = drawing->node;
                self.face = polygon->face / long{sizeof(format::Face)};
            }
        }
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
        wild_window_changed(engine->windows);
    }
    return node;
}

WildWindow* wild_window(const WildNode* node) {
    return node->window;
}

void wild_window_changed(WildNode* node) {
    if (View& view = node->engine->view; node->window == nullptr || node->window == view.window)
        view.window = nullptr;
    node->stale = all_buffers;
    for (WildNode* each = node->child; each != nullptr; each = each->next)
        each->stale = all_buffers;
}

void wild_render(WildEngine* engine, WildPainter* painter) {
    const Busy busy(*engine);
    const auto buffer = static_cast<std::uint8_t>(1U << (painter->bitmap.number & 7U));
    const bool changed = std::exchange(engine->drawn_stamp, engine->stamp) != engine->stamp;
    if ((engine->windows->stale & buffer) != 0) {
        engine->windows->stale ^= buffer;
        start_afresh(*engine->windows, *painter);
    }
    for (WildNode* node = engine->windows->child; node != nullptr; node = node->next) {
        WildWindow* const window = node->window;
        if (window == nullptr || !node->alive)
            continue;
        if (changed && window->camera != nullptr)
            node->stale = all_buffers;
        if ((node->stale & buffer) == 0 ||
            (window->flags & (WILD_WINDOW_GRAPHICS | WILD_WINDOW_HIDDEN)) != WILD_WINDOW_GRAPHICS)
            continue;
        node->stale ^= buffer;
        for (WildNode* above = node->next; above != nullptr; above = above->next)
            if (above->window != nullptr && overlap(above->window->rect, window->rect))
                above->stale |= buffer;
        painter->flags = window->flags;
        window->faces = window->camera != nullptr ? draw_scene(*engine, *window, *painter) : 0;
        if (window->on_draw != nullptr)
            let_draw(*node, *painter);
    }
    painter->flags = 0;
    if (painter->finish != nullptr)
        painter->finish(painter);
}

WildNode* wild_pick(WildNode* node, long x, long y, long* face) {
    Picker picker{};
    picker.draw = Picker::look;
    picker.bitmap = {nullptr, INT16_MAX, INT16_MAX, 0, 0};
    picker.flags = node->window->flags;
    picker.pixel = {static_cast<Word>(x), static_cast<Word>(y)};
    if (node->window->camera != nullptr)
        draw_scene(*node->engine, *node->window, picker);
    if (face != nullptr)
        *face = picker.face;
    return picker.node;
}
