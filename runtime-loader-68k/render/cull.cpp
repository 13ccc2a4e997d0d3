// How much of a sector's bounds a window shows.
#include "render/scene_view.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// Within this, no sum of distances overflows. What is further away would be less than a pixel large.
constexpr Long farthest = 1 << 27;

View::Borders borders_of(Word low, Word middle, Word high) {
    View::Borders borders{{word(middle - low), word(high - middle), word(std::min(middle - low, high - middle) - 1)},
                          {}};
    std::ranges::transform(borders.halves, borders.lengths.begin(), [](Word half) {
        return word(WILD_FOCAL_LENGTH +
                    (magnitude(half) > WILD_FOCAL_LENGTH ? magnitude(half) : (multiply(half, half) >> 9) + 1));
    });
    return borders;
}

[[gnu::always_inline]] inline Cover cover_of(const View::Borders& borders, Word centre, Word depth, Word radius) {
    const Long side = magnitude(centre) * WILD_FOCAL_LENGTH;
    if (multiply(borders.halves[2], depth) - side >= multiply(borders.lengths[2], radius))
        return Cover::All;
    const std::size_t nearer = centre < 0 ? 0 : 1;
    return side - multiply(borders.halves[nearer], depth) > multiply(borders.lengths[nearer], radius) ? Cover::None
                                                                                                      : Cover::Some;
}

Cover cover_of(Shape& shape, const View& view) {
    Seen& seen = shape.seen;
    const Longs step = difference(shape.centre, view.camera.origin);
    // Halves cannot wrap.
    const auto half = [&](std::size_t axis) { return (shape.centre[axis] >> 1) - (view.camera.origin[axis] >> 1); };
    if (magnitude_bits({half(0), half(1), half(2)}) >= farthest / 2)
        return Cover::None;
    seen.centre = view.is_turned ? rotate_into(view.camera.axes, step) : step;
    const auto [x, y, z] = seen.centre;
    const Long radius = shape.radius;
    if (z + radius < view.near || z - radius > view.far)
        return Cover::None;
    seen.reach = std::max(std::max(magnitude(x), magnitude(y)), magnitude(z)) + radius;
    Words at{word(x), word(y), word(z)};
    Word size = word(radius);
    if (seen.reach > INT16_MAX) {
        int shift = 0;
        while (seen.reach >> shift > INT16_MAX / 2)
            ++shift;
        at = {word(x >> shift), word(y >> shift), word(z >> shift)};
        size = word((radius >> shift) + 3);
    }
    const Cover across = cover_of(view.across, at[0], at[2], size);
    if (across == Cover::None)
        return across;
    const Cover in_depth = z - radius > view.near ? Cover::All : Cover::Some;
    return std::min({across, cover_of(view.down, at[1], at[2], size), in_depth});
}

[[gnu::cold]] void set_window(View& view, const WildWindow& window, const WildBitmap& bitmap) {
    view.window = &window;
    view.width = bitmap.width;
    view.height = bitmap.height;
    view.near = std::clamp<Long>(static_cast<Long>(window.near), 1, farthest);
    view.far = window.far > 0 ? static_cast<Long>(window.far) : INT32_MAX;
    const WildRect& clip = view.clip = clip_of(window, bitmap);
    view.middle = {word((window.rect.left + window.rect.right) >> 1),
                   word((window.rect.top + window.rect.bottom) >> 1)};
    view.across = borders_of(clip.left, view.middle.x, clip.right);
    view.down = borders_of(clip.top, view.middle.y, clip.bottom);
}

[[gnu::cold]] void set_box(View& view) {
    const auto half = [&](const View::Borders& borders) {
        return word(std::min<Long>(
            multiply(std::max(borders.halves[0], borders.halves[1]), word(view.far)) / WILD_FOCAL_LENGTH, INT16_MAX));
    };
    const Word across = half(view.across);
    const Word down = half(view.down);
    const Axes& axes = view.camera.axes;
    for (std::size_t i = 0; i < 3; ++i) {
        const Long middle = multiply(axes[2][i], word(view.far)) >> 14;
        const Long side = (magnitude(multiply(axes[0][i], across)) + magnitude(multiply(axes[1][i], down))) >> 14;
        view.low[i] = view.camera.origin[i] + std::min<Long>(middle - side - 2, 0);
        view.high[i] = view.camera.origin[i] + std::max<Long>(middle + side + 2, 0);
    }
}

} // namespace

void set_view(View& view, const WildWindow& window, const WildBitmap& bitmap, const Pose& camera) {
    ++view.stamp;
    view.camera_stamp = window.camera->stamp;
    view.camera = camera;
    view.is_turned = !is_unturned(camera.axes);
    if (!shows(view, window, bitmap))
        set_window(view, window, bitmap);
    view.has_box = view.far <= INT16_MAX / 4 && magnitude_bits(camera.origin) < farthest;
    if (view.has_box)
        set_box(view);
}

void place_in_view(Shape& shape, const Pose& pose, const View& view) {
    const WildNode& sector = *shape.node;
    Seen& seen = shape.seen;
    if (shape.is_centred) {
        shape.centre = pose.origin;
    } else if (seen.pose_stamp != sector.stamp) {
        const format::Vector& centre = shape.bounds->centre;
        shape.centre = transform_point(pose, {centre.x, centre.y, centre.z});
    }
    seen.view_stamp = view.stamp;
    seen.pose_stamp = sector.stamp;
    seen.stamp = ++renderer_of(sector).seen_stamp;
    seen.has_box = false;
    seen.cover = shape.is_drawn ? cover_of(shape, view) : Cover::None;
}

} // namespace wild::engine
