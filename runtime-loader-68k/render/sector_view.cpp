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
    memo.is_short = magnitude_bits(memo.back) < 0x4000;
    int scale = memo.shift - 2;
    while (shifted(INT16_MAX - Lens::slack, -scale) < seen.reach)
        --scale;
    memo.lens_shift = word(std::min(memo.shift - 2 - scale, 15));
    const Long nearest = seen.centre[2] - shape.radius;
    const bool is_deep = (memo.project.sizes != nullptr || memo.shift != 0) && nearest >= view.near &&
                         shifted(nearest, scale) >= Lens::deep + Lens::slack;
    memo.kernel = kernel_project;
    if (is_deep)
        memo.kernel = memo.project.sizes != nullptr ? kernel_project_tabled : kernel_project_deep;
    const Long sideways_bias = is_deep ? rounding : 0;
    Lens& lens = memo.lens;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Long offset = view.is_turned ? shifted(dot(view.camera.axes[axis], back.at), scale + 2 + back.shift)
                                           : shifted(memo.back[axis], scale + 16);
        lens.offset[axis] = minus(axis == 2 ? 0x8000 : sideways_bias, offset);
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

/// The eye in the frame of a sector that is too far away for `short_back`.
[[gnu::noinline]] Eye far_eye(const Memo& memo, const Pose& pose) {
    return Eye(rotate_into(pose.axes, memo.back));
}

/// Does again only what has changed since the sector was last drawn.
[[gnu::always_inline]] inline void update(Memo& memo, const View& view, const Shape& shape, const Lamps& lamps) {
    WildNode& node = *shape.node;
    const Pose& pose = world_pose(node);
    const bool has_moved = memo.pose_stamp != node.stamp;
    const bool has_shifted = memo.seen_stamp != shape.seen.stamp;
    const bool is_lit = !has_moved && memo.lamps_stamp == lamps.stamp;
    if (has_shifted)
        place_lens(memo, view, shape, pose);
    if (has_moved || has_shifted) {
        memo.pose_stamp = node.stamp;
        Eye eye({}, 0);
        if (memo.is_short)
            kernel_along(&eye.at, &pose.axes, &memo.short_back);
        else
            eye = far_eye(memo, pose);
        see_faces(memo, shape, eye.at, eye.shift, is_lit);
        if (view.is_turned || memo.lens_shift != 0)
            turn_lens(memo, view, pose);
        else
            memo.lens.axes = pose.axes;
        memo.kernel(&memo.project, &memo.lens);
    }
    if (!is_lit)
        light_again(memo, lamps, shape, pose, has_shifted);
}

[[gnu::noinline]] void keep_part(WildDrawing& drawing, const Shape& shape, Long part) {
    WildPolygon** const listed = renderer_of(*shape.node).listed;
    WildPolygon** end = listed;
    const std::uint8_t* const parts = shape.parts;
    const auto wanted = static_cast<std::uint8_t>(part);
    for (WildPolygon* const polygon : std::span(shape.memo->shown, drawing.count))
        if (parts[word(polygon->face / Word{sizeof(format::Face)})] == wanted)
            *end++ = polygon;
    drawing.polygons = listed;
    drawing.count = static_cast<WildU16>(end - listed);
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
    Shape& shape = *sight.shape;
    Memo& memo = shape.memo != nullptr ? *shape.memo : make_memo(shape);
    update(memo, view, shape, lamps);
    const WildDrawing* drawing = &memo.drawing;
    WildDrawing part;
    if (sight.part >= 0) {
        keep_part(part = memo.drawing, shape, sight.part);
        drawing = &part;
    }
    if (shape.seen.cover != Cover::All && (sight.part >= 0 || !is_within(memo.project, view.painter->clip)))
        return draw_clipped(memo, {drawing->polygons, drawing->count}, *view.painter);
    if (drawing->count != 0)
        view.painter->draw(view.painter, drawing);
    return drawing->count;
}

} // namespace wild::engine
