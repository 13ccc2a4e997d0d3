// Polygons that may reach out of their window: Sutherland and Hodgman's clipping, in the camera's space.
#include "render/scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

enum Border : std::uint8_t { Near, Left, Right, Top, Bottom };

/// In a vertex's state: its spot is in the window.
constexpr std::uint16_t inside = 1;

/// In a vertex's state: it was made on this border.
constexpr std::uint16_t on(int border) {
    return static_cast<std::uint16_t>(4U << border);
}

/// A border as a plane in the camera's space.
struct Cutter {
    Cutter(const Lens& lens, const WildRect& clip, int border) : axis(border >= Top ? 1 : 0) {
        if (border == Near) {
            offset = lens.near;
            return;
        }
        const Word middle = axis == 0 ? lens.middle.x : lens.middle.y;
        if (border == Left || border == Top) {
            sideways = WILD_FOCAL_LENGTH;
            ahead = word(middle - (axis == 0 ? clip.left : clip.top));
        } else {
            sideways = -WILD_FOCAL_LENGTH;
            ahead = word((axis == 0 ? clip.right : clip.bottom) - middle);
        }
    }

    /// Positive inside. A vertex that has its spot is inside, whatever rounding says.
    [[gnu::always_inline]] Long height(const Vertex& vertex) const {
        const Long result = multiply(vertex.place[axis], sideways) + multiply(vertex.place[2], ahead) - offset;
        return vertex.state == inside && result < 0 ? 0 : result;
    }

    std::size_t axis;
    Word sideways = 0;
    Word ahead = 1;
    Long offset = 0;
};

/// Always from the inner end, so that both faces of an edge get the same point.
Vertex crossing(const Vertex& in, Long above, const Vertex& out, Long below, int border) {
    Long span = above - below;
    for (; span > INT16_MAX << 3; span >>= 4)
        above >>= 4;
    for (; span > INT16_MAX; span >>= 1)
        above >>= 1;
    const Word part = divide(std::min(above << 15, (span << 15) - 1), word(span));
    Vertex vertex{{}, {}, static_cast<std::uint16_t>(on(border) | (in.state & out.state & ~inside))};
    for (std::size_t axis = 0; axis < 3; ++axis)
        vertex.place[axis] =
            word(in.place[axis] + ((multiply(word(out.place[axis] - in.place[axis]), part) + 0x4000) >> 15));
    return vertex;
}

WildSpot spot_of(const Lens& lens, const WildRect& clip, const Vertex& vertex) {
    if (vertex.state == inside)
        return vertex.spot;
    const Word z = std::max(vertex.place[2], lens.near);
    const auto project = [&](Word value, Word middle, Word low, Word high, int border) {
        if ((vertex.state & (on(border) | on(border + 1))) != 0)
            return (vertex.state & on(border)) != 0 ? low : high;
        const Long within = std::clamp<Long>(value, -4 * z, 4 * z);
        return std::clamp(word(middle + ((divide(within * (16 * WILD_FOCAL_LENGTH), z) + 8) >> 4)), low, high);
    };
    return {project(vertex.place[0], lens.middle.x, clip.left, clip.right, Left),
            project(vertex.place[1], lens.middle.y, clip.top, clip.bottom, Top)};
}

/// A bit for each border that a spot is beyond. Of one that is behind the near plane, no more is known.
[[gnu::always_inline]] inline std::uint16_t borders_of(WildSpot spot, const WildRect& clip) {
    std::uint16_t across = 0;
    if (spot.x < clip.left) {
        if (spot.x == Lens::behind)
            return on(Near);
        across = on(Left);
    } else if (spot.x > clip.right) {
        across = on(Right);
    }
    if (spot.y < clip.top)
        return across | on(Top);
    return spot.y > clip.bottom ? across | on(Bottom) : across;
}

/// Writes what is left of a polygon within one border, and returns how many vertices that has.
[[gnu::always_inline]] inline std::size_t cut_at(const Cutter& cutter, int border, std::span<const Vertex> polygon,
                                                 Vertex* next) {
    const Vertex* const limit = next + ClipRoom::most_corners;
    const Vertex* before = &polygon.back();
    Long last = cutter.height(*before);
    std::size_t kept = 0;
    for (const Vertex& vertex : polygon) {
        const Long here = cutter.height(vertex);
        if ((here ^ last) < 0 && next != limit) {
            *next++ = here < 0 ? crossing(*before, last, vertex, here, border)
                               : crossing(vertex, here, *before, last, border);
            ++kept;
        }
        if (here >= 0 && next != limit) {
            *next++ = vertex;
            ++kept;
        }
        before = &vertex;
        last = here;
    }
    return kept;
}

/// Cuts a polygon at these borders, and returns how many spots are left.
[[gnu::noinline]] std::size_t cut(const Memo& memo, std::span<const format::Corner> corners, std::uint16_t borders,
                                  const WildRect& clip, ClipRoom& room, WildSpot* spots) {
    const Lens& lens = memo.lens;
    Vertex* from = room.vertices[0].data();
    Vertex* to = room.vertices[1].data();
    std::size_t count = corners.size();
    Vertex* next = from;
    for (const format::Corner& corner : corners) {
        const auto [x, y, z] = lens.sums(at_offset(memo.project.points, corner.point + corner.point / 2U));
        const WildSpot spot = at_offset(memo.project.spots, corner.point);
        *next++ = {{word(plus(x, 0x8000) >> 16), word(plus(y, 0x8000) >> 16), word(z >> 16)},
                   spot,
                   borders_of(spot, clip) == 0 ? inside : std::uint16_t{0}};
    }
    const auto is_outside = [](const Cutter& cutter) {
        return [&cutter](const Vertex& vertex) { return vertex.state != inside && cutter.height(vertex) < 0; };
    };
    // What reaches behind the eye mostly passes it by.
    for (int border = Left; border <= Right && (borders & on(Near)) != 0; ++border)
        if (const Cutter cutter(lens, clip, border); std::ranges::all_of(from, next, is_outside(cutter)))
            return 0;
    for (int border = Near; border <= Bottom && count >= 3; ++border) {
        if ((borders & (on(border) | on(Near))) == 0)
            continue;
        const Cutter cutter(lens, clip, border);
        if ((borders & on(border)) == 0 && std::ranges::none_of(from, from + count, is_outside(cutter)))
            continue;
        count = cut_at(cutter, border, {from, count}, to);
        std::swap(from, to);
    }
    std::transform(from, from + count, spots, [&](const Vertex& vertex) { return spot_of(lens, clip, vertex); });
    return count;
}

[[gnu::cold]] void prepare(ClipRoom& room) {
    room.is_ready = true;
    for (std::uint16_t offset = 0; format::Corner & corner : room.corners)
        corner = {std::exchange(offset, offset + format::index_scale), WILD_NO_EDGE};
    std::ranges::transform(room.polygons, room.list.begin(), [](const WildPolygon& polygon) { return &polygon; });
}

} // namespace

WildU32 draw_clipped(const Memo& memo, std::span<const WildPolygon* const> polygons, WildPainter& painter) {
    ClipRoom& room = *renderer_of(*memo.owner->node).clip_room;
    if (!room.is_ready)
        prepare(room);
    const WildRect clip = painter.clip;
    WildDrawing drawing{memo.owner->node,
                        room.spots.data(),
                        reinterpret_cast<const WildU8*>(room.corners.data()),
                        room.list.data(),
                        0,
                        memo.drawing.convex};
    WildU32 drawn = 0;
    WildSpot* first = room.spots.data();
    const auto flush = [&] {
        if (drawing.count != 0)
            painter.draw(&painter, &drawing);
        drawn += std::exchange(drawing.count, 0);
        first = room.spots.data();
    };
    for (const WildPolygon* const polygon : polygons) {
        if (drawing.count == ClipRoom::most_polygons || first > room.spots.end() - ClipRoom::most_corners)
            flush();
        const std::span corners(&at_offset(memo.owner->corners, polygon->corners), polygon->count);
        std::uint16_t any = 0;
        std::uint16_t all = UINT16_MAX;
        for (WildSpot* spot = first; const format::Corner& corner : corners) {
            const std::uint16_t borders = borders_of(*spot++ = at_offset(memo.project.spots, corner.point), clip);
            any |= borders;
            all &= borders;
        }
        if (all != 0)
            continue;
        const std::size_t count = any != 0 ? cut(memo, corners, any, clip, room, first) : corners.size();
        if (count < 3)
            continue;
        WildPolygon& kept = room.polygons[drawing.count++] = *polygon;
        kept.corners = static_cast<WildU16>(static_cast<std::size_t>(first - room.spots.data()) * format::index_scale);
        kept.count = static_cast<WildU8>(count);
        first += count;
    }
    flush();
    return drawn;
}

} // namespace wild::engine
