#include "analyse/preview/host.hpp"

#include "layers/streaming/game.hpp"
#include "render/drawing.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

/// The blitter's line from the upper end to the lower. `visit` also hears whether a pixel is the first of a new row.
template <class Visit>
void trace(WildSpot a, WildSpot b, const Visit& visit) {
    if (a.y > b.y)
        std::swap(a, b);
    const int across = std::abs(b.x - a.x);
    const int down = b.y - a.y;
    const auto [minor, major] = std::minmax(across, down);
    int x = a.x;
    int y = a.y;
    visit(x, y, false);
    for (int step = 0, error = 2 * minor - major; step < major; ++step) {
        const bool both = error >= 0;
        error += 2 * (both ? minor - major : minor);
        x += both || across > down ? (b.x < a.x ? -1 : 1) : 0;
        y += both || across <= down ? 1 : 0;
        visit(x, y, both || across <= down);
    }
}

} // namespace

HostEngine::HostEngine(Bytes image) : image_(std::move(image)), view_(or_throw(view_image(image_))) {
    file_.user = &view_;
    file_.image = image_.data();
    file_.bank = view_.bank.data();
    file_.main = &file_;
}

HostEngine::HostEngine(const Graph& graph, long spare) : HostEngine(or_throw(write_image(graph))) {
    const long bytes = wild_engine_size(file(), spare);
    block_.resize(static_cast<std::size_t>(bytes) / sizeof(std::uint64_t));
    if (wild_engine_start(get(), bytes, file(), spare) != WILD_OK)
        throw Problem("the engine cannot start the scene");
}

HostEngine::HostEngine(const Graph& graph, const Layers& layers) : HostEngine(or_throw(write_image(graph))) {
    plan_ = layers.plan != nullptr ? *layers.plan : engine::viewing_plan(file());
    const long bytes = wild_game_size(file(), &plan_);
    const long store = plan_.store == nullptr ? engine::viewing_store_bytes : 0;
    block_.resize(static_cast<std::size_t>(bytes + store) / sizeof(std::uint64_t));
    if (store != 0)
        plan_.store = wild_memory_store(reinterpret_cast<std::uint8_t*>(get()) + bytes, store);
    if (wild_game_start(get(), bytes, file(), &plan_, layers.plan != nullptr ? layers.reach : engine::viewing_reach,
                        layers.hook) != WILD_OK ||
        (layers.plan != nullptr ? wild_new_game(get()) : engine::begin_viewing(*get())) != WILD_OK)
        throw Problem("the engine cannot start the scene");
}

HostPainter::HostPainter(int width, int height, int depth)
    : WildPainter{}, planes_(static_cast<std::size_t>(width / 8 * height * depth)) {
    bitmap = {planes_.data(), static_cast<WildU16>(width), static_cast<WildU16>(height), static_cast<WildU16>(depth),
              0};
    clear = [](WildPainter* self, const WildRect* rect) {
        for (int y = rect->top; y < rect->bottom; ++y)
            for (int x = rect->left; x < rect->right; ++x)
                static_cast<HostPainter*>(self)->set(x, y, 0);
    };
    draw = [](WildPainter* self, const WildDrawing* drawing) {
        auto& painter = *static_cast<HostPainter*>(self);
        for (const WildPolygon* const shape : polygons_of(*drawing))
            (self->flags & WILD_WINDOW_WIREFRAME) != 0 ? painter.outline(*drawing, *shape)
                                                       : painter.fill(*drawing, *shape);
    };
}

std::uint8_t HostPainter::slot(int x, int y) const {
    int value = 0;
    for (int plane = 0; plane < bitmap.depth; ++plane)
        value |=
            (planes_.at(static_cast<std::size_t>(((y * bitmap.depth + plane) * bitmap.width + x) / 8)) >> (7 - x % 8) &
             1)
            << plane;
    return static_cast<std::uint8_t>(value);
}

void HostPainter::set(int x, int y, std::uint32_t slot) {
    for (int plane = 0; plane < bitmap.depth; ++plane) {
        std::uint8_t& byte = planes_.at(static_cast<std::size_t>(((y * bitmap.depth + plane) * bitmap.width + x) / 8));
        byte = static_cast<std::uint8_t>((byte & ~(0x80U >> x % 8)) | (slot >> plane & 1U) << (7 - x % 8));
    }
}

void HostPainter::outline(const WildDrawing& drawing, const WildPolygon& shape) {
    const auto inside = [&](WildSpot spot) {
        return WildSpot{std::min(spot.x, static_cast<WildS16>(clip.right - 1)),
                        std::min(spot.y, static_cast<WildS16>(clip.bottom - 1))};
    };
    for_each_side(drawing, shape, [&](WildSpot a, WildSpot b, std::uint16_t) {
        trace(inside(a), inside(b), [&](int x, int y, bool) { set(x, y, shape.slot); });
    });
}

void HostPainter::fill(const WildDrawing& drawing, const WildPolygon& shape) {
    std::vector<std::pair<int, int>> ends;
    for_each_side(drawing, shape, [&](WildSpot a, WildSpot b, std::uint16_t) {
        trace(a, b, [&](int x, int y, bool new_row) {
            if (new_row)
                ends.emplace_back(y - 1, x);
        });
    });
    std::ranges::sort(ends);
    for (std::size_t i = 0; i < ends.size(); i += 2)
        for (int x = ends[i].second; x < ends[i + 1].second; ++x)
            set(x, ends[i].first, shape.slot);
}

} // namespace wild
