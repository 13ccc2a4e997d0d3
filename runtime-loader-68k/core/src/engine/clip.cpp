// Sutherland and Hodgman's clipping, in the camera's space.
#include "scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

enum Border : std::uint8_t { Near, Left, Right, Top, Bottom };

/// In a vertex's state: it was made on this border.
constexpr std::uint16_t on(int border) {
    return static_cast<std::uint16_t>(4U << border);
}

/// Positive inside. A vertex that has its spot is inside, whatever rounding says.
Long height(const Lens& lens, int border, const Vertex& vertex) {
    const auto [x, y, z] = vertex.place;
    const Long result = border == Near    ? z - lens.near
                        : border == Left  ? x * WILD_FOCAL_LENGTH - multiply(word(lens.clip.left - lens.middle.x), z)
                        : border == Right ? multiply(word(lens.clip.right - lens.middle.x), z) - x * WILD_FOCAL_LENGTH
                        : border == Top   ? y * WILD_FOCAL_LENGTH - multiply(word(lens.clip.top - lens.middle.y), z)
                                          : multiply(word(lens.clip.bottom - lens.middle.y), z) - y * WILD_FOCAL_LENGTH;
    return vertex.state == Lens::inside ? std::max<Long>(result, 0) : result;
}

/// Always from the inner end, so that both faces of an edge get the same point.
Vertex crossing(const Vertex& in, Long above, const Vertex& out, Long below, int border) {
    Long span = above - below;
    for (; span > INT16_MAX; span >>= 1)
        above >>= 1;
    const Word part = divide(std::min(above << 15, (span << 15) - 1), word(span));
    Vertex vertex{
        {}, {}, static_cast<std::uint16_t>(on(border) | (in.state & out.state & ~(Lens::inside | Lens::outside)))};
    for (std::size_t axis = 0; axis < 3; ++axis)
        vertex.place[axis] =
            word(in.place[axis] + ((multiply(word(out.place[axis] - in.place[axis]), part) + 0x4000) >> 15));
    return vertex;
}

WildSpot spot_of(const Lens& lens, const Vertex& vertex) {
    if (vertex.state == Lens::inside)
        return vertex.spot;
    const Word z = std::max(vertex.place[2], lens.near);
    const auto project = [&](Word value, Word middle, Word low, Word high, int border) {
        if ((vertex.state & (on(border) | on(border + 1))) != 0)
            return (vertex.state & on(border)) != 0 ? low : high;
        const Long within = std::clamp<Long>(value, -4 * z, 4 * z);
        return std::clamp(word(middle + ((divide(within * (16 * WILD_FOCAL_LENGTH), z) + 8) >> 4)), low, high);
    };
    return {project(vertex.place[0], lens.middle.x, lens.clip.left, lens.clip.right, Left),
            project(vertex.place[1], lens.middle.y, lens.clip.top, lens.clip.bottom, Top)};
}

} // namespace

std::size_t clip_polygon(const Lens& lens, std::span<Vertex> room, std::size_t count, WildSpot* spots) {
    const std::size_t most = room.size() / 2;
    Vertex* from = room.data();
    Vertex* to = from + most;
    for (int border = Near; border <= Bottom && count >= 3; ++border) {
        std::size_t kept = 0;
        const Vertex* before = &from[count - 1];
        Long last = height(lens, border, *before);
        for (const Vertex& vertex : std::span(from, count)) {
            const Long here = height(lens, border, vertex);
            if ((here < 0) != (last < 0) && kept < most)
                to[kept++] = here < 0 ? crossing(*before, last, vertex, here, border)
                                      : crossing(vertex, here, *before, last, border);
            if (here >= 0 && kept < most)
                to[kept++] = vertex;
            before = &vertex;
            last = here;
        }
        std::swap(from, to);
        count = kept;
    }
    std::transform(from, from + count, spots, [&](const Vertex& vertex) { return spot_of(lens, vertex); });
    return count;
}

} // namespace wild::engine
