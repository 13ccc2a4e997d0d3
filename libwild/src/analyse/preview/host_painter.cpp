// Paints polygons as the blitter does: it draws each side with Bresenham's algorithm, keeps one pixel on each row, and
// fills between pairs of those.
#include "analyse/preview/host.hpp"

#include <wild_drawing.hpp>

#include <algorithm>

namespace wild {

namespace {

struct LinePixel {
    int x;
    int y;
    bool starts_row; ///< The line has just stepped down to this row.
};

/// Calls `visit` with each pixel of the blitter's line, from its upper end to its lower one.
template <class Visit>
void trace_line(WildSpot from, WildSpot to, const Visit& visit) {
    if (from.y > to.y)
        std::swap(from, to);
    const int width = std::abs(to.x - from.x);
    const int height = to.y - from.y;
    const int step_x = to.x < from.x ? -1 : 1;
    const bool is_steep = height >= width;
    const int major = std::max(width, height);
    const int minor = std::min(width, height);

    LinePixel pixel{from.x, from.y, false};
    visit(pixel);
    int error = 2 * minor - major;
    for (int step = 0; step < major; ++step) {
        const bool is_diagonal = error >= 0;
        error += 2 * (is_diagonal ? minor - major : minor);
        if (is_diagonal || !is_steep)
            pixel.x += step_x;
        pixel.starts_row = is_diagonal || is_steep;
        if (pixel.starts_row)
            ++pixel.y;
        visit(pixel);
    }
}

std::uint8_t bit_of_column(int x) {
    return static_cast<std::uint8_t>(0x80U >> x % 8);
}

} // namespace

std::vector<PixelSpan> spans_of(const WildDrawing& drawing, const WildPolygon& polygon) {
    struct SpanEnd {
        int y;
        int x;

        auto operator<=>(const SpanEnd&) const = default;
    };
    std::vector<SpanEnd> ends;
    for_each_side(drawing, polygon, [&](WildSpot from, WildSpot to, std::uint16_t /*edge*/) {
        trace_line(from, to, [&](LinePixel pixel) {
            if (pixel.starts_row)
                ends.push_back({pixel.y - 1, pixel.x});
        });
    });
    std::ranges::sort(ends);
    std::vector<PixelSpan> spans;
    spans.reserve(ends.size() / 2);
    for (std::size_t i = 0; i < ends.size(); i += 2)
        spans.push_back({ends[i].y, ends[i].x, ends[i + 1].x});
    return spans;
}

HostPainter::HostPainter(int width, int height, int depth)
    : WildPainter{}, planes_(static_cast<std::size_t>(width / 8 * height * depth)) {
    bitmap.planes = planes_.data();
    bitmap.width = static_cast<WildU16>(width);
    bitmap.height = static_cast<WildU16>(height);
    bitmap.depth = static_cast<WildU16>(depth);
    clear = clear_rect;
    draw = draw_polygons;
}

void HostPainter::clear_rect(WildPainter* painter, const WildRect* rect) {
    auto& self = *static_cast<HostPainter*>(painter);
    for (int y = rect->top; y < rect->bottom; ++y)
        for (int x = rect->left; x < rect->right; ++x)
            self.set(x, y, 0);
}

void HostPainter::draw_polygons(WildPainter* painter, const WildDrawing* drawing) {
    auto& self = *static_cast<HostPainter*>(painter);
    for (const WildPolygon* const polygon : polygons_of(*drawing)) {
        if ((self.flags & WILD_WINDOW_WIREFRAME) != 0)
            self.outline(*drawing, *polygon);
        else
            self.fill(*drawing, *polygon);
    }
}

/// The planes are interleaved: each row of the picture has a row of each plane in turn.
std::size_t HostPainter::byte_at(int x, int y, int plane) const {
    return static_cast<std::size_t>(((y * bitmap.depth + plane) * bitmap.width + x) / 8);
}

std::uint8_t HostPainter::slot(int x, int y) const {
    int value = 0;
    for (int plane = 0; plane < bitmap.depth; ++plane)
        if ((planes_.at(byte_at(x, y, plane)) & bit_of_column(x)) != 0)
            value |= 1 << plane;
    return static_cast<std::uint8_t>(value);
}

void HostPainter::set(int x, int y, std::uint32_t slot) {
    const std::uint8_t bit = bit_of_column(x);
    for (int plane = 0; plane < bitmap.depth; ++plane) {
        std::uint8_t& byte = planes_.at(byte_at(x, y, plane));
        const bool is_set = (slot >> plane & 1U) != 0;
        byte = static_cast<std::uint8_t>(is_set ? byte | bit : byte & ~bit);
    }
}

void HostPainter::outline(const WildDrawing& drawing, const WildPolygon& polygon) {
    // A corner may lie on the window's right or bottom edge, where there is no pixel.
    const auto inside = [&](WildSpot spot) {
        return WildSpot{std::min(spot.x, static_cast<WildS16>(clip.right - 1)),
                        std::min(spot.y, static_cast<WildS16>(clip.bottom - 1))};
    };
    for_each_side(drawing, polygon, [&](WildSpot from, WildSpot to, std::uint16_t /*edge*/) {
        trace_line(inside(from), inside(to), [&](LinePixel pixel) { set(pixel.x, pixel.y, polygon.slot); });
    });
}

void HostPainter::fill(const WildDrawing& drawing, const WildPolygon& polygon) {
    for (const PixelSpan& span : spans_of(drawing, polygon))
        for (int x = span.left; x < span.right; ++x)
            set(x, span.y, polygon.slot);
}

} // namespace wild
