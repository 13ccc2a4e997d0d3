// The reciprocal of a plane's depth is linear across the screen. So the two planes of a pair of polygons meet along a
// straight line there, and each is the nearer one on its own side of that line. It remains to find on which side the
// polygons overlap.
#include "render/overlap.hpp"

#include "core/kernels.hpp"
#include "render/statistics.hpp"

#include <wild_rects.hpp>

namespace wild::engine {
namespace {

/// A linear function of the position on the screen.
struct ScreenLine {
    [[gnu::always_inline]] Long at(WildSpot spot) const {
        return multiply(spot.x, per_x) + multiply(spot.y, per_y) + constant;
    }

    /// At least what it changes by over one pixel.
    Long slope() const { return magnitude(per_x) + magnitude(per_y); }

    Word per_x, per_y;
    Long constant;
};

/// A function that is positive where the plane of `a` is nearer than that of `b`.
ScreenLine depth_difference(const ListedPolygon& a, const ListedPolygon& b, const View& view) {
    // Along a ray r, the reciprocal of a plane's depth is -(normal . r) / height.
    const Eye heights(Longs{a.height, b.height, 0});
    Longs normal;
    for (std::size_t i = 0; i < 3; ++i)
        normal[i] = multiply(b.normal[i], heights.at[0]) - multiply(a.normal[i], heights.at[1]);
    Words in_camera = normalize_exponent(normal);
    kernel_along(&in_camera, &view.camera.axes, &in_camera);

    const bool has_tall_pixels = view.down.focal_length != view.across.focal_length;
    ScreenLine line{in_camera[0], has_tall_pixels ? word(2 * in_camera[1]) : in_camera[1], 0};
    line.constant = multiply(in_camera[2], view.across.focal_length) - line.at(view.middle);
    return line;
}

/// 1 or -1 if a polygon lies on that side of a line, give or take a pixel, and otherwise 0.
int side_of(std::span<const WildSpot> polygon, const ScreenLine& line) {
    Long lowest = INT32_MAX;
    Long highest = INT32_MIN;
    for (const WildSpot spot : polygon) {
        const Long value = line.at(spot);
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    const Long tolerance = line.slope();
    if (lowest < -tolerance && highest > tolerance)
        return 0;
    return highest > -lowest ? 1 : -1;
}

/// Twice a polygon's area, with the sign of its winding.
Long doubled_area(std::span<const WildSpot> polygon) {
    Long sum = 0;
    WildSpot before = polygon.back();
    for (const WildSpot spot : polygon) {
        sum += multiply(word(before.x - spot.x), word(before.y + spot.y));
        before = spot;
    }
    return sum;
}

/// Where a side crosses a line, given the line's function at its two ends.
WildSpot crossing(WildSpot inner, Long above, WildSpot outer, Long below) {
    Long span = above - below;
    for (; span >= INT16_MAX; span >>= 2)
        above >>= 2;
    const Word fraction = divide(above << 14, word(span));
    return {word(inner.x + round_2_14(multiply(word(outer.x - inner.x), fraction))),
            word(inner.y + round_2_14(multiply(word(outer.y - inner.y), fraction)))};
}

/// Writes the part of a polygon in which a line's function is not negative, and returns it.
std::span<WildSpot> cut_at(const ScreenLine& line, std::span<const WildSpot> polygon, std::span<WildSpot> room) {
    WildSpot* next = room.data();
    WildSpot before = polygon.back();
    Long before_value = line.at(before);
    for (const WildSpot spot : polygon) {
        if (next >= &room.back())
            break;
        const Long value = line.at(spot);
        if (value > 0 && before_value < 0)
            *next++ = crossing(spot, value, before, before_value);
        else if (value < 0 && before_value > 0)
            *next++ = crossing(before, before_value, spot, value);
        if (value >= 0)
            *next++ = spot;
        before = spot;
        before_value = value;
    }
    return {room.data(), next};
}

/// The line along one side of a polygon, whose function is positive within the polygon.
ScreenLine line_along(WildSpot from, WildSpot to, bool is_reversed) {
    if (is_reversed)
        std::swap(from, to);
    ScreenLine line{word(from.y - to.y), word(to.x - from.x), 0};
    line.constant = -line.at(from);
    return line;
}

/// The area that two polygons share. It lasts until the list's next polygon is made or this is called again.
std::span<const WildSpot> common_area(const DrawList& list, const ListedPolygon& a, const ListedPolygon& b) {
    note_work(RenderWork::overlap_test, 1);
    // The smaller polygon is cut by the sides of the larger, whose directions suffer less from rounding.
    const auto size_of = [](const WildRect& box) { return box.right - box.left + box.bottom - box.top; };
    const bool a_is_larger = size_of(a.box) > size_of(b.box);
    const ListedPolygon& larger = a_is_larger ? a : b;
    const std::span<const WildSpot> cutter = list.spots_of(larger);
    std::span<const WildSpot> common = list.spots_of(a_is_larger ? b : a);

    constexpr std::size_t half = most_clipped_spots / 2;
    std::span<WildSpot> room(list.scratch_spots, half);
    std::span<WildSpot> other_room(list.scratch_spots + half, half);
    const bool is_reversed = doubled_area(cutter) < 0;
    WildSpot before = cutter.back();
    for (const WildSpot spot : cutter) {
        ScreenLine line = line_along(before, spot, is_reversed);
        before = spot;
        // Rounding can turn a short side so much that it would cut into its own polygon. It is moved out to avoid that.
        if (cutter.size() > 3 && 8 * line.slope() < size_of(larger.box))
            for (const WildSpot own : cutter)
                line.constant -= std::min<Long>(line.at(own), 0);
        common = cut_at(line, common, room);
        std::swap(room, other_room);
        if (common.size() < 3)
            return {};
    }
    return common;
}

} // namespace

bool share_pixels(const DrawList& list, const ListedPolygon& a, const ListedPolygon& b) {
    if (!overlap(a.box, b.box))
        return false;
    const std::span<const WildSpot> common = common_area(list, a, b);
    if (common.empty())
        return false;
    WildRect box = no_rect;
    for (const WildSpot spot : common)
        include(box, {spot.x, spot.y, spot.x, spot.y});
    // A sliver along a shared edge is at most half a pixel wide in the mean.
    return magnitude(doubled_area(common)) > std::max(box.right - box.left, box.bottom - box.top);
}

bool is_nearer(const DrawList& list, const View& view, ListedPolygon& other, ListedPolygon& polygon) {
    note_work(RenderWork::depth_test, 1);
    const ScreenLine line = depth_difference(with_plane(other), with_plane(polygon), view);
    if (const int side = side_of(list.spots_of(polygon), line))
        return side > 0;
    if (const int side = side_of(list.spots_of(other), line))
        return side > 0;
    Long sum = 0;
    for (const WildSpot spot : common_area(list, other, polygon))
        sum += line.at(spot) >> 8;
    return sum > 0;
}

} // namespace wild::engine
