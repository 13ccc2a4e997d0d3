// Counts the blits that painting a frame takes. What they come to depends on which polygons are hidden, so this follows
// the polygons from front to back with a coverage mask, as the blitter's painter does.
#include "analyse/estimate/painting.hpp"

#include "analyse/preview/host.hpp"

#include <wild/format/fixed.hpp>
#include <wild_drawing.hpp>
#include <wild_rects.hpp>

#include <bit>
#include <bitset>
#include <ranges>

namespace wild {

namespace {

// The bus cycles that the blitter takes for a word.
constexpr int cycles_to_fill = 3;
constexpr int cycles_to_cut = 3;
constexpr int cycles_to_cut_through_mask = 4;

/// The 16-bit words of one bitplane that a rectangle touches.
int words_in(const WildRect& box) {
    if (is_empty(box))
        return 0;
    return ((box.right + 15) / 16 - box.left / 16) * (box.bottom - box.top);
}

class CoverageMask {
public:
    void add(std::span<const PixelSpan> spans, const WildRect& box) {
        for (const PixelSpan& span : spans)
            rows_[static_cast<std::size_t>(span.y)] |= columns(span.left, span.right);
        include(box_, box);
    }

    bool covers(const WildRect& box) const {
        const Row wanted = columns(box.left, box.right);
        return std::all_of(rows_.begin() + box.top, rows_.begin() + box.bottom,
                           [&](const Row& row) { return (row & wanted) == wanted; });
    }

    const WildRect& box() const { return box_; }

private:
    using Row = std::bitset<Viewing::width>;

    static Row columns(int left, int right) {
        return ~Row() >> static_cast<std::size_t>(Viewing::width - (right - left)) << static_cast<std::size_t>(left);
    }

    std::array<Row, Viewing::height> rows_{};
    WildRect box_ = no_rect;
};

} // namespace

PaintCounter::PaintCounter(Viewing& viewing) : WildPainter{}, viewing_(viewing) {
    bitmap.width = Viewing::width;
    bitmap.height = Viewing::height;
    bitmap.depth = static_cast<WildU16>(viewing.depth());
    draw = [](WildPainter* self, const WildDrawing* drawing) { static_cast<PaintCounter*>(self)->enqueue(*drawing); };
}

void PaintCounter::enqueue(const WildDrawing& drawing) {
    const ObjectIndex object = viewing_.object_of(*drawing.node);
    const bool is_base = queue_.empty() && drawing.convex != 0;
    counts_.push_back({object, Work::drawing, 1});
    for (const WildPolygon* const polygon : polygons_of(drawing)) {
        Queued queued{.object = object, .slot = polygon->slot};
        for_each_side(drawing, *polygon, [&](WildSpot from, WildSpot to, std::uint16_t /*edge*/) {
            include(queued.box, {from.x, from.y, from.x, from.y});
            // A level side is no part of an outline.
            if (from.y != to.y) {
                ++queued.sides;
                queued.side_pixels += std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
            }
        });
        counts_.push_back({object, Work::queued_corner, static_cast<double>(polygon->count)});
        if (is_empty(queued.box))
            continue;
        queued.spans = spans_of(drawing, *polygon);
        queue_.push_back(std::move(queued));
    }
    if (is_base)
        base_size_ = queue_.size();
}

int PaintCounter::words_in_bands(std::span<const Queued> base, const WildRect& box, unsigned plane) {
    constexpr int band_rows = 32;
    int words = 0;
    for (int top = box.top; top < box.bottom; top += band_rows) {
        const WildRect band{box.left, word(top), box.right, word(std::min<int>(top + band_rows, box.bottom))};
        WildRect reach = no_rect;
        for (const Queued& polygon : base)
            if ((polygon.slot & plane) != 0 && overlap(polygon.box, band))
                include(reach, {polygon.box.left, band.top, polygon.box.right, band.bottom});
        words += words_in(reach);
    }
    return words;
}

unsigned PaintCounter::count_base_layer() {
    const std::span base = std::span(queue_).first(base_size_);
    WildRect box = no_rect;
    for (const Queued& polygon : base)
        include(box, polygon.box);
    int nearer_area = 0;
    for (const Queued& polygon : std::span(queue_).subspan(base_size_))
        nearer_area += area_of(polygon.box);
    if (base.empty() || nearer_area >= area_of(box))
        return 0;

    unsigned planes = 0;
    for (const Queued& polygon : base) {
        const double outlines = std::popcount(polygon.slot);
        planes |= polygon.slot;
        counts_.push_back({polygon.object, Work::side, outlines * polygon.sides});
        counts_.push_back({polygon.object, Work::side_pixel, outlines * polygon.side_pixels});
    }
    for (unsigned plane = 1; plane <= planes; plane *= 2)
        counts_.push_back(
            {base[0].object, Work::blit_cycle, static_cast<double>(words_in_bands(base, box, plane) * cycles_to_fill)});
    // At the window's left side, it needs stencils.
    if (box.left == 0)
        cleared_words_ += words_in(box) * std::popcount(planes);
    queue_.erase(queue_.begin(), queue_.begin() + std::ssize(base));
    return planes;
}

Counts PaintCounter::count_blits() {
    CoverageMask mask;
    WildRect painted = no_rect;
    for (const Queued& polygon : queue_)
        include(painted, polygon.box);
    const unsigned dirty_planes = count_base_layer();
    for (const Queued& polygon : std::views::reverse(queue_)) {
        const auto add = [&](Work work, double count) { counts_.push_back({polygon.object, work, count}); };
        const int words = words_in(polygon.box);
        const bool reads_mask = overlap(polygon.box, mask.box());
        if (reads_mask && mask.covers(polygon.box)) {
            add(Work::hidden_polygon, 1);
            add(Work::hidden_word, words);
            continue;
        }
        const int planes = std::popcount(polygon.slot | dirty_planes);
        const int cuts = planes * (reads_mask ? cycles_to_cut_through_mask : cycles_to_cut);
        add(Work::painted_polygon, 1);
        add(Work::side, polygon.sides);
        add(Work::side_pixel, polygon.side_pixels);
        add(Work::plane_cut, planes);
        add(Work::blit_cycle, words * (cycles_to_fill + cuts + cycles_to_cut));
        cleared_words_ += words;
        mask.add(polygon.spans, polygon.box);
    }

    // The mask is cleared from its first used row to its end.
    const int mask_words = words_in({0, mask.box().top, Viewing::width, Viewing::height});
    cleared_words_ += words_in(painted) * bitmap.depth + mask_words;
    return std::move(counts_);
}

} // namespace wild
