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
    WILD_ASM_CONSTANT(BLTBPT, Bltbpt);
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
    WILD_ASM_CONSTANT(FILL_CONTROL, fill_control);

    // Values for BLTCON0. In the masked ones, B is the coverage mask.
    using namespace minterm;
    WILD_ASM_CONSTANT(CON0_SET, set_by_a);
    WILD_ASM_CONSTANT(CON0_CLEAR, clear_by_a);
    WILD_ASM_CONSTANT(CON0_SET_MASKED, use_a | use_b | use_c | use_d | (c | (a & not_b)));
    WILD_ASM_CONSTANT(CON0_CLEAR_MASKED, use_a | use_b | use_c | use_d | (c & (not_a | b)));
    WILD_ASM_CONSTANT(CON0_TOGGLE, use_a | use_c | use_d | (a ^ c));
    WILD_ASM_CONSTANT(CON0_FIND_GAP, use_c | (a & not_c));

    WILD_ASM_OFFSET(QUEUED_BOX, QueuedPolygon, box);
    WILD_ASM_OFFSET(QUEUED_SLOT, QueuedPolygon, slot);
    WILD_ASM_OFFSET(QUEUED_LAST_SPOT, QueuedPolygon, last_spot);
    WILD_ASM_CONSTANT(QUEUED_SIZEOF, sizeof(QueuedPolygon));

    WILD_ASM_OFFSET(QUEUE_FRONT, Queue, front);
    WILD_ASM_OFFSET(QUEUE_LIMIT, Queue, limit);
    WILD_ASM_OFFSET(QUEUE_BOX, Queue, box);

    WILD_ASM_OFFSET(PAINT_NEXT, PaintJob, next);
    WILD_ASM_OFFSET(PAINT_NEXT_STENCIL, PaintJob, next_stencil);
    WILD_ASM_OFFSET(PAINT_END, PaintJob, end);
    WILD_ASM_OFFSET(PAINT_STENCILS_END, PaintJob, stencils_end);
    WILD_ASM_OFFSET(PAINT_MASK, PaintJob, mask);
    WILD_ASM_OFFSET(PAINT_PLANES, PaintJob, planes);
    WILD_ASM_OFFSET(PAINT_SPARE, PaintJob, spare);
    WILD_ASM_OFFSET(PAINT_ROW_BYTES, PaintJob, row_bytes);
    WILD_ASM_OFFSET(PAINT_PITCH, PaintJob, pitch);
    WILD_ASM_OFFSET(PAINT_ALL_PLANES, PaintJob, all_planes);
    WILD_ASM_OFFSET(PAINT_DIRTY_PLANES, PaintJob, dirty_planes);
    WILD_ASM_OFFSET(PAINT_COVERED, PaintJob, covered);

    WILD_ASM_OFFSET(OUTLINE_FIRST, OutlineJob, first);
    WILD_ASM_OFFSET(OUTLINE_END, OutlineJob, end);
    WILD_ASM_OFFSET(OUTLINE_STENCIL, OutlineJob, stencil);
    WILD_ASM_OFFSET(OUTLINE_SPARE, OutlineJob, spare);
    WILD_ASM_OFFSET(OUTLINE_ORIGIN, OutlineJob, origin);
    WILD_ASM_OFFSET(OUTLINE_PITCH, OutlineJob, pitch);
    WILD_ASM_OFFSET(OUTLINE_PLANE, OutlineJob, plane);

    WILD_ASM_OFFSET(LINE_PLANE, LineJob, plane);
    WILD_ASM_OFFSET(LINE_FROM, LineJob, from);
    WILD_ASM_OFFSET(LINE_TO, LineJob, to);
    WILD_ASM_OFFSET(LINE_PITCH, LineJob, pitch);
    WILD_ASM_OFFSET(LINE_CONTROL, LineJob, control);
}

} // namespace wild::amiga
