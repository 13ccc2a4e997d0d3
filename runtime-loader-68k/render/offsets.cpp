// The offsets and constants that the renderer's assembly takes from C++. The build makes offsets.i from this file.
#include "core/asm_offsets.hpp"
#include "render/kernels.hpp"

namespace wild::engine {

void list_render_offsets() {
    WILD_ASM_OFFSET(STATE_EXPIRY, FaceState, expiry);
    WILD_ASM_OFFSET(STATE_LOOK, FaceState, look);
    WILD_ASM_CONSTANT(STATE_SIZEOF, sizeof(FaceState));
    WILD_ASM_CONSTANT(LOOK_CULLED, FaceState::culled);
    WILD_ASM_CONSTANT(LOOK_FRONT, FaceState::front);
    WILD_ASM_CONSTANT(LOOK_SHADE_BITS, FaceState::shade_bits);

    WILD_ASM_OFFSET(FACING_STATES, FacingJob, states);
    WILD_ASM_OFFSET(FACING_FACES, FacingJob, faces);
    WILD_ASM_OFFSET(FACING_LISTED, FacingJob, listed);
    WILD_ASM_OFFSET(FACING_RANKS, FacingJob, ranks);
    WILD_ASM_OFFSET(FACING_EYE, FacingJob, eye);
    WILD_ASM_OFFSET(FACING_SHIFT, FacingJob, shift);
    WILD_ASM_OFFSET(FACING_TRAVELLED, FacingJob, travelled);
    WILD_ASM_OFFSET(FACING_COUNT, FacingJob, count);

    WILD_ASM_OFFSET(BOX_FACES, BoxJob, faces);
    WILD_ASM_OFFSET(BOX_TABLE, BoxJob, table);
    WILD_ASM_OFFSET(BOX_LINES, BoxJob, lines);

    WILD_ASM_OFFSET(PROJECTION_ROWS, Projection, rows);
    WILD_ASM_OFFSET(PROJECTION_OFFSET, Projection, offset);
    WILD_ASM_OFFSET(PROJECTION_PRODUCTS, Projection, products);
    WILD_ASM_CONSTANT(ROW_SIZEOF, sizeof(Words));

    WILD_ASM_OFFSET(JOB_NEXT_POLYGON, ProjectJob, next_polygon);
    WILD_ASM_OFFSET(JOB_NEXT_SPOT, ProjectJob, next_spot);
    WILD_ASM_OFFSET(JOB_POINT_SPOTS, ProjectJob, point_spots);
    WILD_ASM_OFFSET(JOB_NEXT_FACE, ProjectJob, next_face);
    WILD_ASM_OFFSET(JOB_FACES, ProjectJob, faces);
    WILD_ASM_OFFSET(JOB_CORNERS, ProjectJob, corners);
    WILD_ASM_OFFSET(JOB_STATES, ProjectJob, states);
    WILD_ASM_OFFSET(JOB_FIRST_SPOT, ProjectJob, first_spot);
    WILD_ASM_OFFSET(JOB_POLYGON_END, ProjectJob, polygon_end);
    WILD_ASM_OFFSET(JOB_SPOT_LIMIT, ProjectJob, spot_limit);
    WILD_ASM_OFFSET(JOB_COMMON_LOOK, ProjectJob, common_look);
    WILD_ASM_OFFSET(JOB_ROWS, ProjectJob, projection.rows);
    WILD_ASM_OFFSET(JOB_OFFSET, ProjectJob, projection.offset);
    WILD_ASM_OFFSET(JOB_NEAR, ProjectJob, projection.near);
    WILD_ASM_OFFSET(JOB_CORNER, ProjectJob, projection.corner);
    WILD_ASM_OFFSET(JOB_LIMIT, ProjectJob, projection.limit);
    WILD_ASM_OFFSET(JOB_POINTS, ProjectJob, projection.points);
    WILD_ASM_OFFSET(JOB_IS_TABLED, ProjectJob, projection.is_tabled);
    WILD_ASM_OFFSET(JOB_PRODUCTS, ProjectJob, projection.products);

    WILD_ASM_CONSTANT(RESULT_DONE, ProjectResult::Done);
    WILD_ASM_CONSTANT(RESULT_FULL, ProjectResult::Full);
    WILD_ASM_CONSTANT(RESULT_NEEDS_CLIPPING, ProjectResult::NeedsClipping);

    WILD_ASM_CONSTANT(BEYOND_LEFT, BeyondLeft);
    WILD_ASM_CONSTANT(BEYOND_RIGHT, BeyondRight);
    WILD_ASM_CONSTANT(BEYOND_TOP, BeyondTop);
    WILD_ASM_CONSTANT(BEYOND_BOTTOM, BeyondBottom);
    WILD_ASM_CONSTANT(BEYOND_NEAR, BeyondNear);
    WILD_ASM_CONSTANT(NO_SPOT, no_spot);
    WILD_ASM_CONSTANT(MOST_CROSSINGS, most_crossings);

    WILD_ASM_OFFSET(LISTED_DRAWN, ListedPolygon, drawn);
    WILD_ASM_OFFSET(LISTED_BOX, ListedPolygon, box);
    WILD_ASM_CONSTANT(LISTED_SIZEOF, sizeof(ListedPolygon));
}

} // namespace wild::engine
