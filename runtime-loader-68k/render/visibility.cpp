// "Visibility" in docs/format.md describes the data. The shapes change only when the eye comes to another cell.
#include "render/visibility.hpp"

#include "core/frames.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

const format::U16* word_at(const format::Visibility& grid, std::uint16_t index) {
    return reinterpret_cast<const format::U16*>(&grid) + index;
}

/// The numbers of the sectors that the sets are for. The boxes follow them.
std::span<const format::U16> baked_sectors(const format::Visibility& grid) {
    return {reinterpret_cast<const format::U16*>(&grid + 1), grid.sectors};
}

/// How far a length of the screen is at the near plane. Any that is over `most` gives a number that is over it too.
Word at_near_plane(const View& view, Word pixels, Word focal_length, Word most) {
    const Long product = std::min(multiply(word(view.near), pixels), multiply(most, focal_length));
    return word(divide(product, focal_length) + 1);
}

/// The near plane cuts holes in a wall that it touches. The sets have what shows through those of a small enough one.
bool is_near_plane_within(const View& view, Word clearance) {
    if (view.near > clearance)
        return false;
    const Word rows = std::max(word(magnitude(view.down.before)), word(magnitude(view.down.after)));
    const Word to_side = at_near_plane(view, view.across.normal_length, view.across.focal_length, clearance);
    const Word to_top = at_near_plane(view, rows, view.down.focal_length, clearance);
    return multiply(to_side, to_side) + multiply(to_top, to_top) <= multiply(clearance, clearance);
}

/// The number of the box along one axis, or -1 outside the grid.
Word box_along(Long from_start, Word box_size, Word boxes) {
    if (from_start < 0 || from_start >= multiply(box_size, boxes))
        return -1;
    return divide(from_start, box_size);
}

/// Returns null if no set holds for this view.
const format::Visible* set_for(const format::Visibility& grid, const Pose& arena, const View& view) {
    Longs eye = difference(view.camera.origin, arena.origin);
    if (!is_unturned(arena.axes))
        eye = rotate_into(arena.axes, eye);
    const Word column = box_along(minus(eye[0], grid.low.x), word(grid.box_side), word(grid.columns));
    const Word layer = box_along(minus(eye[1], grid.low.y), word(grid.box_height), word(grid.layers));
    const Word row = box_along(minus(eye[2], grid.low.z), word(grid.box_side), word(grid.rows));
    if ((column | layer | row) < 0 || !view.is_shaded || !is_near_plane_within(view, word(grid.clearance)))
        return nullptr;

    const Long box = multiply(word(multiply(layer, word(grid.rows)) + row), word(grid.columns)) + column;
    const std::uint16_t set = baked_sectors(grid).data()[grid.sectors + box];
    const auto* const entries = reinterpret_cast<const format::Visible*>(word_at(grid, set));
    // A stand-in is a level of detail, and not every view may have those.
    if (set == 0 || (entries->faces == format::faces_replaced && !view.is_simplified))
        return nullptr;
    return entries;
}

bool is_sector_of_file(const WildNode& node) {
    return node.has_faces && !node.is_added;
}

/// Whether all the sectors of a set are as the compiler saw them. No others can hide anything from its cell.
bool is_intact(const format::Visible* set, const WildNode& arena) {
    for (const WildNode* child = arena.child; child != nullptr; child = child->next)
        if (is_sector_of_file(*child) && child->place_in_file == set->child && !child->is_hidden &&
            is_in_place(child, arena))
            ++set;
    return set->child == format::end_of_set;
}

/// With a null set, all may show.
void mark_shapes(const format::Visibility& grid, const format::Visible* set, const WildNode& arena) {
    std::span<const format::U16> baked = baked_sectors(grid);
    for (const WildNode* child = arena.child; child != nullptr; child = child->next) {
        Shape* const shape = is_sector_of_file(*child) ? known_shape(*child) : nullptr;
        if (shape == nullptr)
            continue;
        shape->is_occluded = shape->is_stand_in;
        shape->visible_faces = nullptr;
        if (set == nullptr)
            continue;
        if (set->child == child->place_in_file) {
            shape->is_occluded = set->faces == format::faces_replaced;
            if (set->faces > format::faces_replaced)
                shape->visible_faces = word_at(grid, set->faces);
            ++set;
            continue;
        }
        while (!baked.empty() && baked.front() < child->place_in_file)
            baked = baked.subspan(1);
        if (!baked.empty() && baked.front() == child->place_in_file && is_in_place(child, arena))
            shape->is_occluded = true;
    }
}

} // namespace

void apply_visibility(Group& group, const View& view) {
    const format::Visibility& grid = *group.visibility;
    WildNode& arena = *group.node;
    const format::Visible* const set = set_for(grid, world_pose(arena), view);
    if (set == group.visible_set)
        return;
    group.visible_set = set;
    const bool holds = set != nullptr && is_intact(set, arena);
    group.shows_stand_in = holds && set->faces == format::faces_replaced;
    mark_shapes(grid, holds ? set : nullptr, arena);
}

void occlude_faces(std::span<FaceState> states, const format::U16* visible_faces) {
    const auto* next = reinterpret_cast<const std::uint8_t*>(visible_faces);
    for (std::size_t first = 0; first < states.size(); first += 8) {
        std::uint8_t bits = next != nullptr ? *next++ : UINT8_MAX;
        for (FaceState& state : states.subspan(first, std::min<std::size_t>(8, states.size() - first))) {
            if ((bits & 0x80U) == 0)
                state = {.expiry = FaceState::never, .look = FaceState::culled};
            else if (state.is_occluded())
                state = {};
            bits = static_cast<std::uint8_t>(bits << 1U);
        }
    }
}

} // namespace wild::engine
