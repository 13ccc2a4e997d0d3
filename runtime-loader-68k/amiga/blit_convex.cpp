// A convex sector on an empty background. Each edge is toggled once, in the planes in which its two faces differ, and
// each plane is filled in bands, only as far as its edges reach. The edges are worked out while the blitter clears.
#include "blitter.hpp"

#include <utility>

namespace wild::amiga {
namespace {

void fill_bands(Blitter& blitter, const WildRect& box) {
    const Chips chips;
    const Word row_bytes = blitter.row_bytes();
    const Word pitch = blitter.pitch();
    const auto first = static_cast<std::uint16_t>(static_cast<std::uint16_t>(box.left - 1) / 16U);
    const auto last = static_cast<std::uint16_t>(static_cast<std::uint16_t>(box.right - 1) / 16U);
    const auto top_plane = static_cast<std::uint8_t>(1U << (blitter.bitmap.depth - 1U));
    for (Word top = box.top, bottom = 0; top < box.bottom; top = bottom) {
        bottom = std::min(box.bottom, word((top | (band_rows - 1)) + 1));
        std::uint8_t* const cells = blitter.cells[static_cast<std::uint16_t>(top) / band_rows].data();
        const WildU8* row = blitter.bitmap.planes + multiply(bottom, pitch);
        const Word rows = word((bottom - top) * 64);
        cells[last + 1] = UINT8_MAX; // ends each search
        for (std::uint8_t plane = top_plane; plane != 0; plane >>= 1U) {
            row -= row_bytes;
            const std::uint8_t* left = cells + first;
            const std::uint8_t* right = cells + last;
            while ((*left & plane) == 0)
                ++left;
            if (left > right)
                continue;
            while ((*right & plane) == 0)
                --right;
            const Word words = word(right + 1 - left);
            const WildU8* const end = row + 2 * (right - cells);
            const Word modulo = word(pitch - 2 * words);
            chips.poll_blitter();
            chips.set_two(Bltcon0, fill_control);
            chips.set(Bltamod, modulo);
            chips.set(Bltdmod, modulo);
            chips.set(Bltapt, end);
            chips.set(Bltdpt, end);
            chips.set(Bltsize, rows + words);
        }
        auto* const longs = reinterpret_cast<std::uint32_t*>(cells);
        longs[0] = longs[1] = longs[2] = longs[3] = longs[4] = longs[5] = longs[6] = longs[7] = 0;
    }
}

} // namespace

bool Blitter::draw_convex(const WildDrawing& drawing) {
    if (const WildSpot spot =
            at_offset(drawing.spots,
                      reinterpret_cast<const format::Corner*>(drawing.corners + drawing.polygons[0]->corners)->point);
        holds(used(), {spot.x, spot.y, word(spot.x + 1), word(spot.y + 1)}))
        return false;
    std::size_t corners = 0;
    for (const WildPolygon* const polygon : polygons_of(drawing))
        corners += polygon->count;
    if (corners > strokes.size() || bitmap.height > band_rows * cells.size() || bitmap.width >= 16 * cells[0].size())
        return false;
    StrokeJob job = job_for(drawing, pitch());
    job.numbered = sizeof edge_planes;
    job.cells = &cells;
    blit_mark(&job);
    const WildRect& box = job.box;
    if (!can_fill_in_place(box, clip, used())) {
        blit_mark(&job); // takes the marks back
        return false;
    }
    const Stroke* const end = blit_plan(&job);
    include(used(), box);
    prepare_lines(Chips(), job.pitch);
    blit_strokes(strokes.data(), end, bitmap.planes, row_bytes(), &spare, line_control(Toggle));
    fill_bands(*this, box);
    return true;
}

} // namespace wild::amiga
