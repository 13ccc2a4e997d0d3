// Paints the furthest drawing of a frame straight into the cleared bitplanes, if it is convex. Its polygons then do not
// overlap, so all those that have a 1 in a plane are outlined together, and filled in one pass. That takes no
// cutting and no mask. In return, the nearer polygons must clear that plane too, so it pays only if they are smaller.
#include "amiga/blitter.hpp"

#include <algorithm>

namespace wild::amiga {
namespace {

/// A plane is filled in bands of so many rows, each only as wide as the polygons in it.
constexpr int band_shift = 5;
constexpr std::size_t most_bands = 1024 >> band_shift;

const QueuedPolygon& polygon_at(const std::uint8_t* place) {
    return *reinterpret_cast<const QueuedPolygon*>(place);
}

const std::uint8_t* after(const std::uint8_t* place) {
    return place + sizeof(QueuedPolygon) + (polygon_at(place).last_spot + 1U) * sizeof(WildSpot);
}

/// Whether the polygons before the base layer take less room than it does.
bool is_mostly_base(const Blitter& self) {
    Long left = area_of(self.base_box);
    for (const std::uint8_t* place = self.queue.front; place != self.base && left > 0; place = after(place))
        left -= area_of(polygon_at(place).box);
    return left > 0;
}

/// The columns from `left` up to `right`.
struct Columns {
    Word left, right;
};

using Bands = std::array<Columns, most_bands>;

/// Sets the bands of the base layer's box, from its top, to the columns that one plane's polygons take. Returns false
/// if it has none.
bool measure_bands(Bands& bands, const Blitter& self, std::uint16_t plane) {
    const Word top = self.base_box.top;
    std::fill_n(bands.begin(), ((self.base_box.bottom - 1 - top) >> band_shift) + 1, Columns{INT16_MAX, 0});
    bool has_any = false;
    for (const std::uint8_t* place = self.base; place != self.job.end; place = after(place)) {
        if ((polygon_at(place).slot & plane) == 0)
            continue;
        has_any = true;
        const WildRect box = polygon_at(place).box;
        const Columns* const last = bands.data() + ((box.bottom - 1 - top) >> band_shift);
        for (Columns* band = bands.data() + ((box.top - top) >> band_shift); band <= last; ++band)
            *band = {std::min(band->left, box.left), std::max(band->right, box.right)};
    }
    return has_any;
}

/// The rows of a plane or of a stencil.
struct Rows {
    std::uint8_t* first; ///< Where the screen's first column would be, in the top row of the base layer's box.
    Word pitch;
};

void fill_bands(const Bands& bands, Word rows, const Rows& outlines, const Rows& target) {
    // In place, the fill must also take in the outline, which is one pixel further left.
    const Word margin = outlines.first == target.first ? 1 : 0;
    const Chips chips;
    const Columns* band = bands.data();
    for (Word top = 0; top < rows; top = word(top + (1 << band_shift)), ++band) {
        if (band->right == 0)
            continue;
        const Word bottom = std::min(word(top + (1 << band_shift)), rows);
        const Word last_word = word((band->right - 1) >> 4);
        const Word words = word(last_word + 1 - ((band->left - margin) >> 4));
        // A fill runs backwards, from the last word.
        const std::uint8_t* const from = outlines.first + multiply(word(bottom - 1), outlines.pitch) + 2 * last_word;
        const std::uint8_t* const to = target.first + multiply(word(bottom - 1), target.pitch) + 2 * last_word;
        chips.wait_for_blitter();
        chips.set_two(Bltcon0, fill_control);
        chips.set(Bltamod, outlines.pitch - 2 * words);
        chips.set(Bltdmod, target.pitch - 2 * words);
        chips.set(Bltapt, from);
        chips.set(Bltdpt, to);
        chips.set(Bltsize, blit_size(bottom - top, words));
    }
}

/// Room for outlines that would reach out of the window on its left.
Rows take_stencil(Blitter& self, const WildRect& words) {
    PaintJob& job = self.job;
    const Word pitch = word(((words.right - words.left) >> 3) + stencil_margin);
    const Long bytes = multiply(word(words.bottom - words.top), pitch);
    if (bytes > job.stencils_end - job.next_stencil)
        self.clear_stencils();
    std::uint8_t* const start = job.next_stencil;
    job.next_stencil += bytes;
    return {start + stencil_margin - (words.left >> 3), pitch};
}

} // namespace

std::uint16_t paint_base_layer(Blitter& self) {
    PaintJob& job = self.job;
    const WildRect& box = self.base_box;
    const WildRect words = whole_words(box);
    if (self.base == job.end || !holds(self.cleared, words) || !is_mostly_base(self))
        return 0;

    const bool fills_in_place = ((box.left - 1) & ~15) >= self.cleared.left;
    Rows target{job.planes + multiply(box.top, job.pitch), job.pitch};
    std::uint16_t painted = 0;
    for (std::uint16_t plane = 1; plane <= job.all_planes; plane <<= 1U, target.first += job.row_bytes) {
        Bands bands;
        if (!measure_bands(bands, self, plane))
            continue;
        painted |= plane;
        const Rows rows = fills_in_place ? target : take_stencil(self, words);
        // The origin is a word left of the screen, so that no outline has a negative column.
        const WildSpot origin{1 - 8 * stencil_margin, box.top};
        const OutlineJob outlines{self.base,  job.end, rows.first - stencil_margin, job.spare, origin,
                                  rows.pitch, plane};
        blit_outlines(&outlines);
        fill_bands(bands, word(box.bottom - box.top), rows, target);
    }
    job.end = self.base;
    return painted;
}

} // namespace wild::amiga
