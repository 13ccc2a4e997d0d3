// Draws the windows that have changed, in the order of their priorities, and finds what shows at a pixel.
#include "render/scene_view.hpp"

#include <wild_drawing.hpp>
#include <wild_rects.hpp>

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

constexpr std::uint8_t all_buffers = 0xff;

/// Tells the painter which window comes next. Returns false if that is not on its bitmap.
bool begin_window(const WildNode& node, WildPainter& painter) {
    const WildWindow& window = *node.window;
    painter.flags = window.flags | screen_flags;
    if (extras_of(painter) != nullptr)
        painter.flags |= WILD_WINDOW_SIMPLIFIED;
    painter.clip = intersection(window.rect, {0, 0, word(painter.bitmap.width), word(painter.bitmap.height)});
    return !is_empty(painter.clip);
}

/// Draws one window into the buffer with this bit. The windows that overlap it from above must then be drawn again.
void draw_window(WildNode& node, WildPainter& painter, std::uint8_t buffer) {
    WildWindow& window = *node.window;
    node.stale_buffers ^= buffer;
    for (WildNode* above = node.next; above != nullptr; above = above->next)
        if (above->window != nullptr && overlap(above->window->rect, window.rect))
            above->stale_buffers |= buffer;
    window.faces = 0;
    if (!begin_window(node, painter))
        return;
    if (window.camera != nullptr)
        window.faces = draw_scene(node, painter);
    if (window.on_draw == nullptr)
        return;
    if (painter.finish != nullptr)
        painter.finish(&painter);
    window.on_draw(&node, &painter);
}

/// Puts the windows in the order of their priorities, and clears the whole bitmap.
void start_afresh(WildNode& windows, WildPainter& painter) {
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

    static void look(WildPainter* painter, const WildDrawing* drawing) {
        auto& self = *static_cast<Picker*>(painter);
        const auto x = self.pixel.x;
        const auto y = self.pixel.y;
        for (const WildPolygon* const polygon : polygons_of(*drawing)) {
            bool inside = false;
            for_each_side(*drawing, *polygon, [&](WildSpot a, WildSpot b, std::uint16_t /*edge*/) {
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

void wild_render(WildEngine* engine, WildPainter* painter) {
    const Busy busy(*engine);
    Renderer& renderer = start_renderer(*engine);
    const auto buffer = static_cast<std::uint8_t>(1U << (painter->bitmap.number & 7U));
    const bool world_has_changed = renderer.drawn_stamp != engine->stamp;
    renderer.drawn_stamp = engine->stamp;
    renderer.caches.begin_frame();
    if ((engine->windows->stale_buffers & buffer) != 0) {
        engine->windows->stale_buffers ^= buffer;
        start_afresh(*engine->windows, *painter);
    }
    for (WildNode* node = engine->windows->child; node != nullptr; node = node->next) {
        const WildWindow* const window = node->window;
        if (window == nullptr || !node->is_alive)
            continue;
        if (world_has_changed && window->camera != nullptr)
            node->stale_buffers = all_buffers;
        const bool is_shown = (window->flags & (WILD_WINDOW_GRAPHICS | WILD_WINDOW_HIDDEN)) == WILD_WINDOW_GRAPHICS;
        if (is_shown && (node->stale_buffers & buffer) != 0)
            draw_window(*node, *painter, buffer);
    }
    painter->flags = 0;
    if (painter->finish != nullptr)
        painter->finish(painter);
}

WildNode* wild_pick(WildNode* node, long x, long y, long* face) {
    start_renderer(*node->engine);
    Picker picker{};
    picker.draw = Picker::look;
    picker.bitmap = {nullptr, INT16_MAX, INT16_MAX, 0, 0};
    picker.pixel = {static_cast<Word>(x), static_cast<Word>(y)};
    if (node->window->camera != nullptr && begin_window(*node, picker)) {
        // The face that is found must be one of the sector's FACES.
        picker.flags &= ~WildU32{WILD_WINDOW_SIMPLIFIED};
        draw_scene(*node, picker);
    }
    if (face != nullptr)
        *face = picker.face;
    return picker.node;
}
