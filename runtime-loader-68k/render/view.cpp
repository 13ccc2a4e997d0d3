// Works out a view's frustum and matrix, culls spheres by the frustum, and carries the matrix into a sector's frame.
#include "render/view.hpp"

#include "core/frames.hpp"
#include "core/kernels.hpp"
#include "render/projection.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// Within this, no sum of distances overflows. What is further away would be less than a pixel large.
constexpr Long farthest = 1 << 26;

constexpr Long shortest_focal_length = 16;
constexpr Long longest_focal_length = 4096;

/// With a longer normal than this, a row of the matrix could make the sums of the projection overflow.
constexpr Word longest_normal = 432;

/// Keeps the divisor of the perspective division from becoming too coarse.
constexpr Long least_near_w = 1024;

View::Extent extent_of(Word focal_length, Word low, Word middle, Word high) {
    const Word before = word(middle - low);
    const Word after = word(high - middle);
    const Long side = std::max(magnitude(before), magnitude(after));
    // The longer leg of a right triangle and half of the shorter one are never less than its hypotenuse.
    const Long length = std::max<Long>(side, focal_length) + (std::min<Long>(side, focal_length) + 1) / 2;
    return {focal_length, before, after, word(std::min<Long>(length, INT16_MAX))};
}

/// The matrix's row for U or for V. It adds half a pixel, so that the division, which rounds down, finds the nearest.
Words row_of(const View::Extent& extent, const Words& sideways, const Words& ahead, int shift) {
    Words row;
    for (std::size_t i = 0; i < 3; ++i) {
        const Long sum = multiply(extent.focal_length, sideways[i]) + multiply(extent.before, ahead[i]) + ahead[i] / 2;
        row[i] = word(((sum >> (7 + shift)) + 1) >> 1);
    }
    return row;
}

void set_matrix(View& view) {
    int shift = 0;
    while (std::max(view.across.normal_length, view.down.normal_length) >> shift > longest_normal)
        ++shift;
    const auto& [right, down, ahead] = view.camera.axes;
    view.shift = static_cast<std::uint16_t>(shift);
    view.rows[0] = row_of(view.across, right, ahead, shift);
    view.rows[1] = row_of(view.down, down, ahead, shift);
    for (std::size_t i = 0; i < 3; ++i)
        view.rows[2][i] = word((ahead[i] + (1 << shift >> 1)) >> shift);
}

/// How far the frustum reaches from the camera's Z axis at the far plane.
Long reach_at_far_plane(const View& view, const View::Extent& extent) {
    const Long product =
        multiply(std::max(word(magnitude(extent.before)), word(magnitude(extent.after))), word(view.far));
    if (product >> 15 >= extent.focal_length)
        return INT32_MAX;
    return divide(product, extent.focal_length);
}

/// Returns false if the frustum is too large for a box.
bool set_box(View& view) {
    if (view.far > INT16_MAX / 4 || magnitude_bits(view.camera.origin) >= farthest)
        return false;
    const Long across = reach_at_far_plane(view, view.across);
    const Long down = reach_at_far_plane(view, view.down);
    if (std::max(across, down) > INT16_MAX)
        return false;
    constexpr Long margin = 3;
    const Axes& axes = view.camera.axes;
    for (std::size_t i = 0; i < 3; ++i) {
        const Long middle = multiply(axes[2][i], word(view.far)) >> 14;
        const Long side =
            (magnitude(multiply(axes[0][i], word(across))) + magnitude(multiply(axes[1][i], word(down)))) >> 14;
        view.low[i] = view.camera.origin[i] + std::min<Long>(middle - side - margin, 0);
        view.high[i] = view.camera.origin[i] + std::max<Long>(middle + side + margin, 0);
    }
    return true;
}

/// Whether a sphere is wholly outside one of two opposite sides of the frustum. It is in the camera's frame.
[[gnu::always_inline]] inline bool is_outside(const View::Extent& extent, Word sideways, Word depth, Word radius) {
    const Long position = multiply(sideways, extent.focal_length);
    const Long margin = multiply(radius, extent.normal_length);
    return position + margin < -multiply(depth, extent.before) || position - margin > multiply(depth, extent.after);
}

/// The dot product with an axis, rounded down.
[[gnu::always_inline]] inline Word along(const Words& axis, const Words& vector) {
    return word(static_cast<Long>(static_cast<std::uint32_t>(dot(axis, vector)) << 2U) >> 16);
}

/// The dot product with a vector that fits words once it has been halved `shift` times. The result is halved as often,
/// less `kept` times.
Long scaled_dot(const Words& row, const Longs& vector, int shift, int kept) {
    const Long low_bits = (1 << shift) - 1;
    const Words high{word(vector[0] >> shift), word(vector[1] >> shift), word(vector[2] >> shift)};
    const Words low{word(vector[0] & low_bits), word(vector[1] & low_bits), word(vector[2] & low_bits)};
    return plus(dot(row, high) << kept, dot(row, low) >> (shift - kept));
}

/// For a sector that reaches further from the eye than a word does. Its homogeneous coordinates are halved `shift`
/// times.
[[gnu::cold]] void scale_down(Projection& projection, const View& view, const Pose& pose, int shift) {
    // The eye may be close to a huge sector. Its place is then right only if the offset comes from the rounded matrix.
    constexpr int most_shift_when_close = 2;
    const Longs to_origin = difference(pose.origin, view.camera.origin);
    const Longs in_sector = rotate_into(pose.axes, to_origin);
    for (std::size_t i = 0; i < 3; ++i) {
        Words& row = projection.rows[i];
        for (Word& entry : row)
            entry = word((entry + (1 << shift >> 1)) >> shift);
        projection.offset[i] = shift <= most_shift_when_close ? scaled_dot(row, in_sector, shift + 1, shift + 1)
                                                              : scaled_dot(view.rows[i], to_origin, shift, 0);
    }
}

} // namespace

Word focal_length_of(const WildWindow& window) {
    const Long wanted = window.focal_length != 0 ? static_cast<Long>(window.focal_length) : WILD_FOCAL_LENGTH;
    return word(std::clamp(wanted, shortest_focal_length, longest_focal_length));
}

void set_view(View& view, const WildWindow& window, std::uint32_t flags, const WildRect& clip, Long fog) {
    const Word focal_length = focal_length_of(window);
    const bool has_tall_pixels = (flags & WILD_WINDOW_DOUBLED_ROWS) != 0;
    view.clip = clip;
    view.middle = {word((window.rect.left + window.rect.right) >> 1),
                   word((window.rect.top + window.rect.bottom) >> 1)};
    view.across = extent_of(focal_length, clip.left, view.middle.x, clip.right);
    view.down =
        extent_of(has_tall_pixels ? word(focal_length / 2) : focal_length, clip.top, view.middle.y, clip.bottom);
    view.near = std::clamp<Long>(static_cast<Long>(window.near), 1, farthest);
    view.far = window.far > 0 ? static_cast<Long>(window.far) : INT32_MAX;
    view.is_simplified = (flags & WILD_WINDOW_SIMPLIFIED) != 0;
    view.is_foggy = fog != 0;
    if (view.is_foggy)
        view.far = std::min(view.far, fog);
    view.is_shaded = (flags & WILD_WINDOW_WIREFRAME) == 0;
    view.camera = world_pose(*window.camera);
    set_matrix(view);
    view.has_box = set_box(view);
}

bool may_show(const View& view, const Longs& centre, Long radius) {
    // The difference of the halves cannot wrap, as that of the coordinates themselves could.
    const Longs& eye = view.camera.origin;
    Longs halves{(centre[0] >> 1) - (eye[0] >> 1), (centre[1] >> 1) - (eye[1] >> 1), (centre[2] >> 1) - (eye[2] >> 1)};
    Long size = magnitude_bits(halves) | radius;
    if (size >= farthest / 2)
        return false;
    int shift = 1;
    for (; size >= 0x4000; size >>= 1) {
        halves = {halves[0] >> 1, halves[1] >> 1, halves[2] >> 1};
        ++shift;
    }
    constexpr Long rounding = 4;
    const Words step{word(halves[0]), word(halves[1]), word(halves[2])};
    const Word reach = word((radius >> shift) + rounding);

    const Axes& axes = view.camera.axes;
    const Word depth = along(axes[2], step);
    if (depth + reach < view.near >> shift || depth - reach > view.far >> shift)
        return false;
    return !is_outside(view.across, along(axes[0], step), depth, reach) &&
           !is_outside(view.down, along(axes[1], step), depth, reach);
}

void set_projection(Projection& projection, const View& view, const Pose& pose, Long outer) {
    if (is_unturned(pose.axes))
        projection.rows = view.rows;
    else
        for (std::size_t row = 0; row < 3; ++row)
            kernel_along(&projection.rows[row], &pose.axes, &view.rows[row]);

    const Longs to_origin = difference(pose.origin, view.camera.origin);
    int shift = 0;
    for (Long reach = magnitude_bits(to_origin) + outer; reach > INT16_MAX; reach >>= 1)
        ++shift;
    if (shift == 0) {
        const Words step{word(to_origin[0]), word(to_origin[1]), word(to_origin[2])};
        projection.offset = {dot(view.rows[0], step), dot(view.rows[1], step), dot(view.rows[2], step)};
    } else {
        scale_down(projection, view, pose, shift);
    }

    // A unit of depth adds 1 << 14 to W, before the shifts.
    const int to_w = 14 - shift - view.shift;
    Long near = view.near >> std::max(-to_w, 0);
    if (to_w > 0)
        near = std::min<Long>(near, INT32_MAX >> to_w) << to_w;
    projection.near = std::max(near, least_near_w) & ~3; // The clipper drops two bits.
    projection.corner = {view.clip.left, view.clip.top};
    projection.limit = {word(view.clip.right - view.clip.left + 1), word(view.clip.bottom - view.clip.top + 1)};
}

} // namespace wild::engine
