// A convex sector on an empty background. For each plane, the stencil holds the edges whose two faces differ in it, and
// is filled into the plane in bands, only as far as those edges reach. From one plane to the next, only the edges that
// come or go are drawn. A fill writes zeros too, so it can take the place of clearing the sector's last picture.
#include "amiga/blitter.hpp"

namespace wild::amiga {

bool Blitter::draw_convex(const WildDrawing& drawing) {
    if (const WildSpot spot =
            at_offset(drawing.spots,
                      reinterpret_cast<const format::Corner*>(drawing.corners + drawing.polygons[0]->corners)->point);
        holds(used(), {spot.x, spot.y, word(spot.x + 1), word(spot.y + 1)}))
        return false;
    if (drawing.count > most_convex_faces || bitmap.height >= band_rows * cells.size() ||
        bitmap.width >= 16 * cells[0].size())
        return false;
    PlanJob plan{drawing.corners,  drawing.spots, places.data(), strokes.data(),
                 drawing.polygons, drawing.count, nothing};
    blit_plan(&plan);
    const WildRect& box = plan.box;
    if (!can_fill_in_place(box, clip, used()))
        return false;
    Buffer& own = buffer();
    own.is_lone = is_empty(own.used);
    include(own.used, box);
    const LinesJob lines{strokes.data(), stencil(), line_control(Toggle) | one_pixel_a_row, &spare, &cells,
                         row_bytes(),    1};
    const Word first = word((box.left - 1) >> 4);
    const Word top = std::min(box.top, uncleared.top);
    const auto band = static_cast<std::uint16_t>(static_cast<std::uint16_t>(top) / band_rows);
    BandsJob bands{cells[band].data(),
                   &own.reaches[0][band],
                   stencil(),
                   bitmap.planes,
                   word(((box.right - 1) >> 4) - first),
                   first,
                   top,
                   std::max(box.bottom, uncleared.bottom),
                   uncleared.top,
                   uncleared.bottom,
                   lines.pitch,
                   pitch(),
                   word(bitmap.depth - 1)};
    for (std::uint16_t plane = 0;; ++plane) {
        blit_strokes(&lines, 1U << plane);
        if (plane == bitmap.depth) // that has emptied the stencil
            break;
        blit_bands(&bands, plane);
        bands.plane += lines.pitch;
        bands.reaches += cells.size();
    }
    uncleared = nothing;
    return true;
}

} // namespace wild::amiga
