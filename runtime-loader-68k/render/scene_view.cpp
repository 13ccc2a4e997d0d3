// Lists the sectors that may show in a window, and draws them. They come from *sources*, each of which is in the right
// order within itself: the ground, the static sectors of each arena, and each mover. With one source in view its
// polygons go straight to the painter, and with more they are merged first.
#include "render/scene_view.hpp"

#include "core/frames.hpp"
#include "render/patches.hpp"
#include "render/visibility.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A view with more polygons than can be merged is drawn in tiles, down to this many pixels along a side.
constexpr Word smallest_tile = 8;

bool is_in_view(Shape& shape, const View& view) {
    if (shape.is_occluded)
        return false;
    note_sector(*shape.node, RenderWork::tested_sector);
    return shape.is_drawn && may_show(view, centre_of(shape, world_pose(*shape.node)), shape.radius);
}

/// Lists the entries of a baked order that are in view, and sets the renderer's `ranks` for them.
std::span<Word> cull_statics(const Renderer& renderer, const BakedOrder& order, const Pose& arena) {
    const View& view = renderer.view;
    const bool has_box = view.has_box && is_unturned(arena.axes);
    const Longs low = difference(view.low, arena.origin);
    const Longs high = difference(view.high, arena.origin);
    if (has_box && is_beside(order.box, low, high))
        return {};

    std::uint16_t count = 0;
    for (std::size_t i = 0; i < order.entries.size(); ++i) {
        renderer.ranks[i] = count;
        Shape* const shape = order.shapes[i];
        if (shape == nullptr || !shape->shows_static || (has_box && is_beside(*shape, low, high)))
            continue;
        if (is_in_view(*shape, view)) {
            renderer.listed[count] = word(static_cast<Long>(i));
            ++count;
        }
    }
    renderer.ranks[order.entries.size()] = count;
    return {renderer.listed, count};
}

/// Adds an arena's static sectors to the items, from back to front, and returns the new end of those.
[[gnu::noinline]] DrawItem* add_statics(const Renderer& renderer, const Group& group, DrawItem* end) {
    const BakedOrder& order = *group.statics;
    const Pose& arena = world_pose(*group.node);
    std::span<Word> entries = cull_statics(renderer, order, arena);
    if (entries.size() > 1) {
        note_sector(*group.node, RenderWork::branch, order.branches.size());
        const Longs eye = rotate_into(arena.axes, difference(renderer.view.camera.origin, arena.origin));
        const auto is_behind = [&](const format::Branch& branch) {
            if (branch.plane != format::plane_listed)
                return eye[branch.plane] < branch.position;
            const format::Plane& plane = order.planes[branch.position];
            return dot(Eye(difference(eye, {plane.point.x, plane.point.y, plane.point.z})).at, plane.normal) < 0;
        };
        entries = put_in_draw_order(renderer, order.branches, entries, is_behind);
    }
    for (const Word entry : entries) {
        Shape* const shape = order.shapes[entry];
        const Long part = order.entries[static_cast<std::size_t>(entry)].part;
        *end++ = {shape, &group.lighting, &order, shape->parts != nullptr ? part : DrawItem::whole};
    }
    return end;
}

/// The larger sources come first, since merging is quickest for a small body among the polygons of a large one.
std::span<const DrawItem> list_items(WildEngine& engine, const Renderer& renderer) {
    DrawItem* end = renderer.items;
    static constexpr Lighting no_lights{};
    if (Shape* const ground = renderer.make_ground != nullptr ? renderer.make_ground(engine) : nullptr)
        *end++ = {ground, &no_lights, ground, DrawItem::whole};
    for (Group& group : renderer.groups) {
        if (group.is_drawn && group.visibility != nullptr)
            apply_visibility(group, renderer.view);
        if (group.is_drawn && group.statics != nullptr && !group.shows_stand_in)
            end = add_statics(renderer, group, end);
    }
    for (const Group& group : renderer.groups) {
        if (!group.is_drawn)
            continue;
        for (Shape* shape = group.movers; shape != nullptr; shape = shape->next)
            if (is_in_view(*shape, renderer.view))
                *end++ = {shape, &group.lighting, shape, DrawItem::whole};
    }
    return {renderer.items, end};
}

/// Paints the items at once, or else merges them into the draw list. Returns false, with that list emptied, if it has
/// too little room.
bool add_items(Renderer& renderer, std::span<const DrawItem> items, bool merges) {
    const Lighting* lighting = nullptr;
    GroupLights lights{};
    for (const DrawItem& item : items) {
        if (item.lighting != lighting) {
            lighting = item.lighting;
            lights = lights_of(*lighting, renderer);
        }
        if (!merges) {
            draw_item(renderer, item, lights);
        } else if (!merge_item(renderer, item, lights)) {
            renderer.list.discard();
            return false;
        }
    }
    return true;
}

/// The run of items of the source that has the most faces.
std::span<const DrawItem> largest_source(std::span<const DrawItem> items) {
    std::span<const DrawItem> largest;
    std::size_t most_faces = 0;
    for (auto first = items.begin(); first != items.end();) {
        std::size_t faces = 0;
        auto end = first;
        for (; end != items.end() && end->source == first->source; ++end)
            faces += with_arrays(*end->shape).faces.size();
        if (faces >= most_faces) {
            most_faces = faces;
            largest = {first, end};
        }
        first = end;
    }
    return largest;
}

std::array<WildRect, 2> halves_of(const WildRect& tile) {
    std::array<WildRect, 2> halves{tile, tile};
    if (tile.right - tile.left >= tile.bottom - tile.top) {
        halves[0].right = word((tile.left + tile.right) / 2);
        halves[1].left = halves[0].right;
    } else {
        halves[0].bottom = word((tile.top + tile.bottom) / 2);
        halves[1].top = halves[0].bottom;
    }
    return halves;
}

void draw_view(WildEngine& engine, Renderer& renderer, const WildWindow& window);

void draw_tiles(WildEngine& engine, Renderer& renderer, const WildWindow& window, std::span<const WildRect> tiles) {
    for (const WildRect& tile : tiles) {
        set_view(renderer.view, window, renderer.list.painter->flags, tile, renderer.fog.distance);
        draw_view(engine, renderer, window);
    }
}

/// For a view with more polygons than can be merged. Mostly its largest source is drawn alone, and then just the
/// patches where the others show are drawn again with all. If those are large, the view is halved instead.
[[gnu::cold]] void draw_crowded_view(WildEngine& engine, Renderer& renderer, const WildWindow& window,
                                     std::span<const DrawItem> items) {
    const WildRect tile = renderer.view.clip;
    // The order hardly shows where there are more polygons than pixels, or in a wireframe, which would outline the
    // tiles.
    if (!renderer.view.is_shaded || std::max(tile.right - tile.left, tile.bottom - tile.top) < 2 * smallest_tile) {
        add_items(renderer, items, /*merges=*/false);
        return;
    }

    const std::span<const DrawItem> largest = largest_source(items);
    const bool others_fit = add_items(renderer, {items.begin(), largest.begin()}, /*merges=*/true) &&
                            add_items(renderer, {largest.end(), items.end()}, /*merges=*/true);
    const Patches patches(renderer.list);
    renderer.list.discard();
    if (others_fit && patches.are_small_in(tile)) {
        add_items(renderer, largest, /*merges=*/false);
        draw_tiles(engine, renderer, window, patches.rects());
    } else {
        draw_tiles(engine, renderer, window, halves_of(tile));
    }
}

/// Draws the renderer's view.
void draw_view(WildEngine& engine, Renderer& renderer, const WildWindow& window) {
    const std::span<const DrawItem> items = list_items(engine, renderer);
    const bool has_several_sources = !items.empty() && items.front().source != items.back().source;
    if (add_items(renderer, items, has_several_sources))
        renderer.list.paint_merged();
    else
        draw_crowded_view(engine, renderer, window, items);
}

} // namespace

void draw_alone(Shape& shape, const Lighting& lighting) {
    Renderer& renderer = renderer_of(*shape.node);
    if (is_in_view(shape, renderer.view))
        draw_item(renderer, {&shape, &lighting, &shape, DrawItem::whole}, lights_of(lighting, renderer));
}

WildU32 draw_scene(WildNode& window_node, WildPainter& painter) {
    WildEngine& engine = *window_node.engine;
    const WildWindow& window = *window_node.window;
    // This comes first, since a blitter clears while the processor goes on.
    if (painter.clear != nullptr)
        painter.clear(&painter, &painter.clip);

    current_groups(engine);
    Renderer& renderer = renderer_of(engine);
    renderer.list.painter = &painter;
    renderer.list.extras = extras_of(painter);
    renderer.list.painted = 0;
    // The sky has no fog.
    const bool has_sky = renderer.draw_sky != nullptr;
    if (has_sky) {
        set_view(renderer.view, window, painter.flags, painter.clip, 0);
        renderer.draw_sky(engine);
    }
    if (!has_sky || renderer.fog.distance != 0)
        set_view(renderer.view, window, painter.flags, painter.clip, renderer.fog.distance);
    draw_view(engine, renderer, window);
    return renderer.list.painted;
}

} // namespace wild::engine
