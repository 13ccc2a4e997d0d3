// Which sectors show. Those of an arena that never move come in their baked order.
#include "render/scene_view.hpp"

#include <wild/format/order.hpp>

#include <algorithm>

namespace wild::engine {
namespace {

/// Arenas are drawn from the furthest to the nearest. Returns the new first sight.
[[gnu::noinline]] Sight* add_statics(Sight* first, WildNode& arena, Sight*& room) {
    WildEngine& engine = *arena.engine;
    const Statics& statics = arena.stage.statics;
    const std::size_t count = statics.entries.size();
    const Pose& pose = world_pose(arena);
    const bool has_box = engine.view.has_box && is_unturned(pose.axes);
    const Longs low = difference(engine.view.low, pose.origin);
    const Longs high = difference(engine.view.high, pose.origin);
    const auto may_show = [&](const WildNode* node) {
        return node != nullptr && node->shape.shows_static && !(has_box && is_beside(*node, low, high));
    };
    if (has_box && is_beside(arena.stage.box, low, high))
        return first;
    const Longs eye = along(pose.axes, difference(engine.view.camera.origin, pose.origin));
    draw_order(statics.branches, engine.places.first(count + 1), [&](const format::Branch& branch) {
        if (branch.plane != format::plane_listed)
            return eye[branch.plane] < branch.position;
        const format::Plane& plane = statics.planes[branch.position];
        return dot(Eye(difference(eye, {plane.point.x, plane.point.y, plane.point.z})).at, plane.normal) < 0;
    });
    for (std::size_t i = 0; i < count; ++i)
        engine.sequence[engine.places[i]] = static_cast<std::uint16_t>(i);
    Sight* head = nullptr;
    Sight** end = &head;
    Long nearest = INT32_MAX;
    for (const std::uint16_t i : engine.sequence.first(count)) {
        WildNode* const node = statics.nodes[i];
        if (!may_show(node))
            continue;
        if (Sight* const sight = look_at(
                *node, arena, node->shape.parts != nullptr ? Long{statics.entries[i].part} : -1, engine.view, room)) {
            end = &(*end = sight)->next;
            nearest = std::min(nearest, distance_of(node->shape.seen.centre));
        }
    }
    if (head == nullptr)
        return first;
    Sight** link = &first;
    Long nearest_there = INT32_MAX;
    for (Sight* each = first; each != nullptr; each = each->next) {
        nearest_there = std::min(nearest_there, distance_of(each->node->shape.seen.centre));
        if (each->next != nullptr && each->next->stage == each->stage)
            continue;
        link = nearest_there >= nearest ? &each->next : link;
        nearest_there = INT32_MAX;
    }
    *end = *link;
    *link = head;
    return first;
}

[[gnu::noinline]] Sight* list_statics(const WildEngine& engine, Sight*& room) {
    Sight* first = nullptr;
    for (WildNode* stage = engine.stages; stage != nullptr; stage = stage->stage.next)
        if (stage->stage.has_statics)
            first = add_statics(first, *stage, room);
    return first;
}

} // namespace

WildU32 draw_scene(WildEngine& engine, const WildWindow& window, WildPainter& painter) {
    if (engine.lists_are_stale)
        list_stages(engine);
    View& view = engine.view;
    const Pose& camera = world_pose(*window.camera);
    if (view.camera_stamp != window.camera->stamp || !shows(view, window, painter.bitmap))
        set_view(view, window, painter.bitmap, camera);
    painter.clip = view.clip;
    if (!overlap(view.clip, view.clip))
        return 0;
    if (painter.clear != nullptr)
        painter.clear(&painter, &view.clip);
    view.painter = &painter;
    Sight* room = engine.sights.data();
    Sight* first = engine.has_statics ? list_statics(engine, room) : nullptr;
    for (WildNode* stage = engine.stages; stage != nullptr; stage = stage->stage.next)
        for (WildNode* node = stage->stage.moving; node != nullptr; node = node->next_listed)
            if (Sight* const sight = look_at(*node, *stage, -1, view, room))
                first = first != nullptr ? add_moving(first, *sight, view) : sight;
    WildU32 faces = engine.hooks.on_backdrop != nullptr ? engine.hooks.on_backdrop(engine) : 0;
    Lamps lamps{};
    for (const Sight* sight = first; sight != nullptr; sight = sight->next) {
        if (lamps.stage != sight->stage)
            lamps = lamps_of(*sight->stage, view);
        faces += draw_sector(view, *sight, lamps);
    }
    return faces;
}

} // namespace wild::engine
