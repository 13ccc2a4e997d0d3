// Lists the sectors that show in a window, from back to front, and draws them. An arena's static sectors come in their
// baked order, arenas go by their distance, and each mover is then put in its place among them.
#include "render/scene_view.hpp"

#include <wild/format/order.hpp>

#include <algorithm>

namespace wild::engine {

namespace {

/// Puts the numbers of a baked order's entries into the renderer's `sequence`, from back to front as seen from `eye`.
void sort_entries(const BakedOrder& order, const Longs& eye, const Renderer& renderer) {
    const std::size_t count = order.entries.size();
    draw_order(order.branches, renderer.places.first(count + 1), [&](const format::Branch& branch) {
        if (branch.plane != format::plane_listed)
            return eye[branch.plane] < branch.position;
        const format::Plane& plane = order.planes[branch.position];
        return dot(Eye(difference(eye, {plane.point.x, plane.point.y, plane.point.z})).at, plane.normal) < 0;
    });
    for (std::size_t i = 0; i < count; ++i)
        renderer.sequence[renderer.places[i]] = static_cast<std::uint16_t>(i);
}

/// The link after the last arena in a list whose nearest sector is at least this far away.
Sight** link_after_further_arenas(Sight*& first, Long distance) {
    Sight** link = &first;
    Long nearest = INT32_MAX;
    for (Sight* each = first; each != nullptr; each = each->next) {
        nearest = std::min(nearest, distance_of(each->shape->seen.centre));
        if (each->next != nullptr && each->next->group == each->group)
            continue;
        if (nearest >= distance)
            link = &each->next;
        nearest = INT32_MAX;
    }
    return link;
}

/// Adds an arena's static sectors to a list. Their records are taken from `room`.
[[gnu::noinline]] void add_statics(Sight*& first, const Group& group, Sight*& room) {
    const Renderer& renderer = renderer_of(*group.node);
    const View& view = renderer.view;
    const BakedOrder& order = *group.statics;
    const Pose& pose = world_pose(*group.node);
    const bool has_box = view.has_box && is_unturned(pose.axes);
    const Longs low = difference(view.low, pose.origin);
    const Longs high = difference(view.high, pose.origin);
    if (has_box && is_beside(order.box, low, high))
        return;
    sort_entries(order, rotate_into(pose.axes, difference(view.camera.origin, pose.origin)), renderer);

    Sight* const head = room;
    Long nearest = INT32_MAX;
    for (const std::uint16_t i : renderer.sequence.first(order.entries.size())) {
        Shape* const shape = order.shapes[i];
        if (shape == nullptr || !shape->shows_static || (has_box && is_beside(*shape, low, high)) ||
            !may_show(*shape, view))
            continue;
        const Long part = shape->parts != nullptr ? Long{order.entries[i].part} : -1;
        *room = {room + 1, shape, &group, part};
        ++room;
        nearest = std::min(nearest, distance_of(shape->seen.centre));
    }
    if (room == head)
        return;
    Sight** const link = link_after_further_arenas(first, nearest);
    room[-1].next = *link;
    *link = head;
}

Sight* list_sights(const Renderer& renderer) {
    Sight* room = renderer.sights.data();
    Sight* first = nullptr;
    for (const Group& group : renderer.groups)
        if (group.is_drawn && group.statics != nullptr)
            add_statics(first, group, room);
    for (const Group& group : renderer.groups) {
        if (!group.is_drawn)
            continue;
        for (Shape* shape = group.movers; shape != nullptr; shape = shape->next) {
            if (!may_show(*shape, renderer.view))
                continue;
            *room = {nullptr, shape, &group, -1};
            first = first != nullptr ? add_moving(first, *room, renderer.view) : room;
            ++room;
        }
    }
    return first;
}

} // namespace

WildU32 draw_scene(WildNode& window_node, WildPainter& painter) {
    WildEngine& engine = *window_node.engine;
    const WildWindow& window = *window_node.window;
    current_groups(engine);
    Renderer& renderer = renderer_of(engine);
    View& view = renderer.view;
    if (window_node.has_new_settings) {
        window_node.has_new_settings = false;
        view.window = nullptr;
    }
    const Pose& camera = world_pose(*window.camera);
    if (view.camera_stamp != window.camera->stamp || !shows(view, window, painter.bitmap))
        set_view(view, window, painter.bitmap, camera);
    painter.clip = view.clip;
    if (!overlap(view.clip, view.clip))
        return 0;
    if (painter.clear != nullptr)
        painter.clear(&painter, &view.clip);
    view.painter = &painter;

    const Sight* const first = list_sights(renderer);
    WildU32 faces = 0;
    if (renderer.draw_sky != nullptr)
        faces += renderer.draw_sky(engine);
    if (renderer.draw_ground != nullptr)
        faces += renderer.draw_ground(engine);
    const Group* lit_group = nullptr;
    Lamps lamps{};
    for (const Sight* sight = first; sight != nullptr; sight = sight->next) {
        if (sight->group != lit_group) {
            lit_group = sight->group;
            lamps = lamps_of(lit_group->lighting, renderer, view);
        }
        faces += draw_sector(view, *sight, lamps);
    }
    return faces;
}

} // namespace wild::engine
