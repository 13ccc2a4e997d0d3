// Which sectors show, and in what order.
#include "scene_view.hpp"

#include <wild/core/order.hpp>

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

/// Within this, no sum of distances overflows. What is further away would be less than a pixel large.
constexpr Long farthest = 1 << 28;

Long size_of(Long value) {
    return value < 0 ? -value : value;
}

/// The pixels between which a sphere shows along one axis, as seen through its cube.
std::pair<Word, Word> extent(Long centre, Long depth, Long radius, Word middle, Word low, Word high) {
    int shift = 0;
    while ((size_of(centre) + depth + radius) >> shift >= 0x4000)
        ++shift;
    const Word nearest = word((depth - radius) >> shift);
    const Word furthest = word(((depth + radius) >> shift) + 1);
    const auto project = [&](Long side, Word towards, Word away) {
        const Word z = side < 0 ? towards : away;
        return z <= 0 || size_of(side) > 64 * z ? (side < 0 ? -0x4000 : 0x4000)
                                                : Long{divide(side * WILD_FOCAL_LENGTH, z)};
    };
    return {word(std::max<Long>(low, middle - 1 + project((centre - radius) >> shift, nearest, furthest))),
            word(std::min<Long>(high, middle + 2 - project((-centre - radius) >> shift, nearest, furthest)))};
}

Lighting lighting_of(WildNode* top, const View& view) {
    Lighting lighting{};
    bool any = false;
    for (WildNode* node = top; node != nullptr; node = next_within(node, top, node->hidden)) {
        if (node->type != type::Light || node->hidden)
            continue;
        any = true;
        if (node->lamp.strength < 0) {
            lighting.ambient -= node->lamp.strength;
        } else if (lighting.count < Lighting::most) {
            lighting.places[lighting.count] = world_pose(*node).origin;
            lighting.strengths[lighting.count++] = word(std::min<Long>(node->lamp.strength, 0x1fff));
        }
    }
    return any ? lighting : Lighting{90, 1, {view.camera.origin}, {166}};
}

class SceneView {
public:
    SceneView(WildEngine& engine, const WildWindow& window, WildPainter& painter)
        : engine_(engine), far_(window.far > 0 ? static_cast<Long>(window.far) : farthest),
          view_{world_pose(*window.camera),
                {word((window.rect.left + window.rect.right) >> 1), word((window.rect.top + window.rect.bottom) >> 1)},
                painter.clip,
                std::max<Long>(static_cast<Long>(window.near), 1),
                &painter} {}

    WildU32 draw() {
        for (WildNode* top = engine_.player->next; top != nullptr; top = top->next)
            if (!top->hidden)
                add_statics(*top);
        for (WildNode* node = engine_.world; node != nullptr; node = next_within(node, engine_.world, node->hidden))
            if (!node->is_static)
                if (Sight* const sight = look_at(node, -1))
                    add_moving(*sight);
        WildU32 faces = 0;
        const WildNode* lit = nullptr;
        Lighting lighting{};
        for (const Sight* sight = first_; sight != nullptr; sight = sight->next) {
            WildNode* top = sight->node;
            while (top->holder != engine_.world)
                top = top->holder;
            if (std::exchange(lit, top) != top)
                lighting = lighting_of(top, view_);
            faces += draw_sector(view_, *sight, lighting);
        }
        return faces;
    }

private:
    /// Null if nothing of the sector can show.
    Sight* look_at(WildNode* node, Long part) {
        if (node == nullptr || node->hidden || node->shape.faces.empty() || node->shape.bounds == nullptr ||
            used_ == engine_.sights.size())
            return nullptr;
        const Pose& pose = world_pose(*node);
        const format::Sphere& bounds = *node->shape.bounds;
        Longs offset{bounds.centre.x, bounds.centre.y, bounds.centre.z};
        if (bits_of(offset) != 0)
            offset = along(transposed(pose.axes), offset);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (size_of((pose.origin[axis] >> 2) - (view_.camera.origin[axis] >> 2)) > farthest / 4)
                return nullptr;
            offset[axis] += pose.origin[axis] - view_.camera.origin[axis];
        }
        const Longs centre = is_unturned(view_.camera.axes) ? offset : along(view_.camera.axes, offset);
        const Long radius = std::min<Long>(bounds.radius, 0x20000) + 1;
        if (centre[2] + radius < view_.near || centre[2] - radius > far_)
            return nullptr;
        const WildRect& clip = view_.clip;
        const auto [left, right] = extent(centre[0], centre[2], radius, view_.middle.x, clip.left, clip.right);
        const auto [top, bottom] = extent(centre[1], centre[2], radius, view_.middle.y, clip.top, clip.bottom);
        return left < right && top < bottom
                   ? &(engine_.sights[used_++] = {nullptr, node, centre, {left, top, right, bottom}, part})
                   : nullptr;
    }

    /// Arenas are drawn from the furthest to the nearest, each in its baked order.
    void add_statics(WildNode& arena) {
        const Statics& statics = arena.statics;
        const std::size_t count = statics.entries.size();
        if (count == 0)
            return;
        const Pose& pose = world_pose(arena);
        const Longs eye = along(pose.axes, difference(view_.camera.origin, pose.origin));
        draw_order(statics.branches, engine_.places.first(count + 1), [&](const format::Branch& branch) {
            if (branch.plane != format::plane_listed)
                return eye[branch.plane] < branch.position;
            const format::Plane& plane = statics.planes[branch.position];
            return dot(Eye(difference(eye, {plane.point.x, plane.point.y, plane.point.z})).at, plane.normal) < 0;
        });
        for (std::size_t i = 0; i < count; ++i)
            engine_.sequence[engine_.places[i]] = static_cast<std::uint16_t>(i);
        Sight* head = nullptr;
        Sight** end = &head;
        Long nearest = INT32_MAX;
        for (const std::uint16_t i : engine_.sequence.first(count)) {
            WildNode* const node = statics.nodes[i];
            if (Sight* const sight =
                    node != nullptr && node->is_static
                        ? look_at(node, node->shape.parts != nullptr ? Long{statics.entries[i].part} : -1)
                        : nullptr) {
                end = &(*end = sight)->next;
                nearest = std::min(nearest, distance_of(*sight));
            }
        }
        Sight** link = &first_;
        for (Sight* each = first_; each != nullptr; each = each->next)
            if (distance_of(*each) >= nearest &&
                (each->next == nullptr || each->next->node->holder != each->node->holder))
                link = &each->next;
        *end = *link;
        *link = head;
    }

    static Long distance_of(const Sight& sight) {
        const auto [x, y, z] = sight.centre;
        return std::max({size_of(x), size_of(y), size_of(z)}) + (size_of(x) + size_of(y) + size_of(z)) / 2;
    }

    /// After the last that it may hide: one that is further away, or a static one that it is within reach of.
    void add_moving(Sight& sight) {
        Sight** link = &first_;
        for (Sight* each = first_; each != nullptr; each = each->next)
            if (overlap(each->box, sight.box) &&
                (distance_of(*each) >= distance_of(sight) ||
                 (each->node->is_static &&
                  bits_of(difference(each->centre, sight.centre)) < each->node->shape.bounds->radius)))
                link = &each->next;
        sight.next = *link;
        *link = &sight;
    }

    WildEngine& engine_;
    Long far_;
    View view_;
    Sight* first_ = nullptr;
    std::size_t used_ = 0;
};

} // namespace

WildU32 draw_scene(WildEngine& engine, const WildWindow& window, WildPainter& painter) {
    return SceneView(engine, window, painter).draw();
}

} // namespace wild::engine
