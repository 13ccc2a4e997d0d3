// One sector, from its pose to the painter.
#include "render/scene_view.hpp"

#include <wild/format/order.hpp>

#include <algorithm>

namespace wild::engine {
namespace {

/// Sums that are rounded down three times come out this much too small.
constexpr Long rounding = 0x18000;

Long shifted(Long value, int bits) {
    return bits >= 0 ? static_cast<Long>(static_cast<std::uint32_t>(value) << bits) : value >> -bits;
}

/// Scales the camera's space by the largest power of two at which each point, and the line between any two, fits a
/// word.
[[gnu::noinline]] void place_lens(Memo& memo, const View& view, const Shape& shape, const Pose& pose) {
    const Seen& seen = shape.seen;
    memo.seen_stamp = seen.stamp;
    memo.back = difference(view.camera.origin, pose.origin);
    const Eye back(memo.back);
    memo.short_back = back.at;
    memo.is_short = bits_of(memo.back) < 0x4000;
    int scale = memo.shift - 2;
    while (shifted(INT16_MAX - Lens::slack, -scale) < seen.reach)
        --scale;
    memo.lens_shift = word(std::min(memo.shift - 2 - scale, 15));
    const Long nearest = seen.centre[2] - shape.radius;
    const bool is_deep = (memo.project.sizes != nullptr || memo.shift != 0) && nearest >= view.near &&
                         shifted(nearest, scale) >= Lens::deep + Lens::slack;
    memo.kernel = !is_deep                        ? kernel_project
                  : memo.project.sizes != nullptr ? kernel_project_tabled
                                                  : kernel_project_deep;
    Lens& lens = memo.lens;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Long offset = view.is_turned ? shifted(dot(view.camera.axes[axis], back.at), scale + 2 + back.shift)
                                           : shifted(memo.back[axis], scale + 16);
        lens.offset[axis] = minus(axis == 2 ? 0x8000 : is_deep ? rounding : 0, offset);
    }
    lens.middle = view.middle;
    lens.shift = memo.shift;
    lens.near = word(std::max<Long>(shifted(std::min(view.near, seen.reach), scale), 4));
}

[[gnu::noinline]] void turn_lens(Memo& memo, const View& view, const Pose& pose) {
    Axes& axes = memo.lens.axes;
    if (!view.is_turned)
        axes = pose.axes;
    else if (is_unturned(pose.axes))
        axes = transposed(view.camera.axes);
    else
        for (std::size_t axis = 0; axis < 3; ++axis)
            kernel_along(&axes[axis], &view.camera.axes, &pose.axes[axis]);
    if (const Word shift = memo.lens_shift; shift != 0)
        for (Words& axis : axes)
            for (Word& entry : axis)
                entry = word((entry + (1 << shift >> 1)) >> shift);
}

[[gnu::noinline]] void see_from_afar(Memo& memo, const WildNode& node, const Pose& pose, bool is_lit) {
    const Eye eye(along(pose.axes, memo.back));
    see_faces(memo, node, eye.at, eye.shift, is_lit);
}

/// Does again only what has changed since the sector was last drawn.
[[gnu::always_inline]] inline void update(Memo& memo, const View& view, WildNode& node, const Lamps& lamps) {
    const Pose& pose = world_pose(node);
    const bool has_moved = memo.pose_stamp != node.stamp;
    const bool has_shifted = memo.seen_stamp != node.shape.seen.stamp;
    const bool is_lit = !has_moved && memo.lamps_stamp == lamps.stamp;
    if (has_shifted)
        place_lens(memo, view, node.shape, pose);
    if (has_moved || has_shifted) {
        memo.pose_stamp = node.stamp;
        if (Words eye; memo.is_short) {
            kernel_along(&eye, &pose.axes, &memo.short_back);
            see_faces(memo, node, eye, 0, is_lit);
        } else {
            see_from_afar(memo, node, pose, is_lit);
        }
        if (view.is_turned || memo.lens_shift != 0)
            turn_lens(memo, view, pose);
        else
            memo.lens.axes = pose.axes;
        memo.kernel(&memo.project, &memo.lens);
    }
    if (!is_lit)
        light_again(memo, lamps, node.shape, pose, has_shifted);
}

[[gnu::noinline]] void keep_part(WildDrawing& drawing, const WildNode& node, Long part) {
    WildPolygon** end = node.engine->listed;
    const std::uint8_t* const parts = node.shape.parts;
    const auto wanted = static_cast<std::uint8_t>(part);
    for (WildPolygon* const polygon : std::span(node.shape.memo->shown, drawing.count))
        if (parts[word(polygon->face / Word{sizeof(format::Face)})] == wanted)
            *end++ = polygon;
    drawing.polygons = node.engine->listed;
    drawing.count = static_cast<WildU16>(end - node.engine->listed);
}

/// A sphere often crosses the window's border when its mesh does not.
bool is_within(const ProjectJob& job, const WildRect clip) {
    for (const Use& use : std::span(job.uses, job.count))
        if (const WildSpot spot = *use.spot;
            spot.x < clip.left || spot.x > clip.right || spot.y < clip.top || spot.y > clip.bottom)
            return false;
    return true;
}

} // namespace

WildU32 draw_sector(const View& view, const Sight& sight, const Lamps& lamps) {
    WildNode& node = *sight.node;
    Memo& memo = node.shape.memo != nullptr ? *node.shape.memo : make_memo(node);
    update(memo, view, node, lamps);
    const WildDrawing* drawing = &memo.drawing;
    WildDrawing part;
    if (sight.part >= 0) {
        keep_part(part = memo.drawing, node, sight.part);
        drawing = &part;
    }
    if (node.shape.seen.cover != Cover::All && (sight.part >= 0 || !is_within(memo.project, view.painter->clip)))
        return draw_clipped(memo, {drawing->polygons, drawing->count}, *view.painter);
    if (drawing->count != 0)
        view.painter->draw(view.painter, drawing);
    return drawing->count;
}

} // namespace wild::engine
