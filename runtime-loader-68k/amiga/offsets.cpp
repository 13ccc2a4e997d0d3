// The offsets and constants that the painter's assembly takes from C++. The build makes offsets.i from this file.
#include "amiga/blitter.hpp"
#include "core/asm_offsets.hpp"

namespace wild::amiga {

void list_painter_offsets() {
    WILD_ASM_CONSTANT(DMACONR, Dmaconr);
    WILD_ASM_CONSTANT(DMACON, Dmacon);
    WILD_ASM_CONSTANT(BLTCON0, Bltcon0);
    WILD_ASM_CONSTANT(BLTAFWM, Bltafwm);
    WILD_ASM_CONSTANT(BLTCPT, Bltcpt);
    WILD_ASM_CONSTANT(BLTAPT, Bltapt);
    WILD_ASM_CONSTANT(BLTAPTL, Bltaptl);
    WILD_ASM_CONSTANT(BLTDPT, Bltdpt);
    WILD_ASM_CONSTANT(BLTSIZE, Bltsize);
    WILD_ASM_CONSTANT(BLTCMOD, Bltcmod);
    WILD_ASM_CONSTANT(BLTBMOD, Bltbmod);
    WILD_ASM_CONSTANT(BLTAMOD, Bltamod);
    WILD_ASM_CONSTANT(BLTDMOD, Bltdmod);
    WILD_ASM_CONSTANT(BLTBDAT, Bltbdat);
    WILD_ASM_CONSTANT(BLTADAT, Bltadat);

    // Values for BLTCON0, which is the high word of a control.
    WILD_ASM_CONSTANT(CON0_ERASE, line_control(Erase) >> 16U);
    WILD_ASM_CONSTANT(CON0_TOGGLE, line_control(Toggle) >> 16U);
    WILD_ASM_CONSTANT(CON0_PAINT, line_control(Paint) >> 16U);

    WILD_ASM_CONSTANT(MOST_STROKES, most_strokes);
    WILD_ASM_CONSTANT(BAND_ROWS, band_rows);
    WILD_ASM_CONSTANT(CELLS_A_BAND, sizeof(Cells::value_type));
    WILD_ASM_CONSTANT(NUMBERED_EDGES, sizeof(Blitter::places));
    WILD_ASM_CONSTANT(NOTHING_LEFT, nothing.left);

    WILD_ASM_OFFSET(STROKE_CHANGES, Stroke, changes);
    WILD_ASM_OFFSET(STROKE_PLANES, Stroke, planes);
    WILD_ASM_OFFSET(STROKE_STATE, Stroke, state);
    WILD_ASM_OFFSET(STROKE_EDGE, Stroke, edge);
    WILD_ASM_OFFSET(STROKE_FROM, Stroke, from);
    WILD_ASM_OFFSET(STROKE_TO, Stroke, to);
    WILD_ASM_CONSTANT(STROKE_SIZEOF, sizeof(Stroke));

    WILD_ASM_OFFSET(REACH_FIRST, Reach, first);
    WILD_ASM_OFFSET(REACH_LAST, Reach, last);
    WILD_ASM_CONSTANT(REACH_SIZEOF, sizeof(Reach));

    WILD_ASM_OFFSET(PLAN_CORNERS, PlanJob, corners);
    WILD_ASM_OFFSET(PLAN_SPOTS, PlanJob, spots);
    WILD_ASM_OFFSET(PLAN_PLACES, PlanJob, places);
    WILD_ASM_OFFSET(PLAN_STROKES, PlanJob, strokes);
    WILD_ASM_OFFSET(PLAN_POLYGONS, PlanJob, polygons);
    WILD_ASM_OFFSET(PLAN_COUNT, PlanJob, count);
    WILD_ASM_OFFSET(PLAN_BOX, PlanJob, box);

    WILD_ASM_OFFSET(LINES_STROKES, LinesJob, strokes);
    WILD_ASM_OFFSET(LINES_BITMAP, LinesJob, bitmap);
    WILD_ASM_OFFSET(LINES_CONTROL, LinesJob, control);
    WILD_ASM_OFFSET(LINES_SPARE, LinesJob, spare);
    WILD_ASM_OFFSET(LINES_CELLS, LinesJob, cells);
    WILD_ASM_OFFSET(LINES_PITCH, LinesJob, pitch);
    WILD_ASM_OFFSET(LINES_INSET, LinesJob, inset);

    WILD_ASM_OFFSET(BANDS_CELLS, BandsJob, cells);
    WILD_ASM_OFFSET(BANDS_REACHES, BandsJob, reaches);
    WILD_ASM_OFFSET(BANDS_STENCIL, BandsJob, stencil);
    WILD_ASM_OFFSET(BANDS_PLANE, BandsJob, plane);
    WILD_ASM_OFFSET(BANDS_MORE_WORDS, BandsJob, more_words);
    WILD_ASM_OFFSET(BANDS_FIRST_WORD, BandsJob, first_word);
    WILD_ASM_OFFSET(BANDS_TOP, BandsJob, top);
    WILD_ASM_OFFSET(BANDS_BOTTOM, BandsJob, bottom);
    WILD_ASM_OFFSET(BANDS_OLD_TOP, BandsJob, old_top);
    WILD_ASM_OFFSET(BANDS_OLD_BOTTOM, BandsJob, old_bottom);
    WILD_ASM_OFFSET(BANDS_ROW_BYTES, BandsJob, row_bytes);
    WILD_ASM_OFFSET(BANDS_PITCH, BandsJob, pitch);
    WILD_ASM_OFFSET(BANDS_LAST_PLANE, BandsJob, last_plane);

    WILD_ASM_OFFSET(FILL_CORNERS, FillJob, corners);
    WILD_ASM_OFFSET(FILL_SPOTS, FillJob, spots);
    WILD_ASM_OFFSET(FILL_ROOM, FillJob, room);
    WILD_ASM_OFFSET(FILL_POLYGONS, FillJob, polygons);
    WILD_ASM_OFFSET(FILL_STENCIL, FillJob, stencil);
    WILD_ASM_OFFSET(FILL_PLANES, FillJob, planes);
    WILD_ASM_OFFSET(FILL_SPARE, FillJob, spare);
    WILD_ASM_OFFSET(FILL_COUNT, FillJob, count);
    WILD_ASM_OFFSET(FILL_DEPTH, FillJob, depth);
    WILD_ASM_OFFSET(FILL_ROW_BYTES, FillJob, row_bytes);
    WILD_ASM_OFFSET(FILL_PITCH, FillJob, pitch);
    WILD_ASM_OFFSET(FILL_CLIP, FillJob, clip);
    WILD_ASM_OFFSET(FILL_BOX, FillJob, box);
}

} // namespace wild::amiga
