// The offsets and constants that faces.s and project.s take from C++. The build makes offsets.i from this file.
#include "core/asm_offsets.hpp"
#include "render/kernels.hpp"

namespace wild::engine {

void list_render_offsets() {
    WILD_ASM_CONSTANT(AXES_J, sizeof(Axes::value_type));
    WILD_ASM_CONSTANT(AXES_K, 2 * sizeof(Axes::value_type));
    WILD_ASM_CONSTANT(LONGS_Y, sizeof(Longs::value_type));
    WILD_ASM_CONSTANT(LONGS_Z, 2 * sizeof(Longs::value_type));
    WILD_ASM_CONSTANT(LONGS_SIZEOF, sizeof(Longs));

    WILD_ASM_OFFSET(LENS_AXES, Lens, axes);
    WILD_ASM_OFFSET(LENS_SHIFT, Lens, shift);
    WILD_ASM_OFFSET(LENS_OFFSET, Lens, offset);
    WILD_ASM_OFFSET(LENS_MIDDLE, Lens, middle);
    WILD_ASM_OFFSET(LENS_NEAR, Lens, near);
    WILD_ASM_CONSTANT(LENS_DEEP, Lens::deep);
    WILD_ASM_CONSTANT(LENS_ASIDE, Lens::aside);
    WILD_ASM_CONSTANT(LENS_BEHIND, Lens::behind);

    WILD_ASM_OFFSET(PRODUCT_XY, Product, xy);
    WILD_ASM_OFFSET(PRODUCT_Z, Product, z);
    WILD_ASM_CONSTANT(PRODUCT_SIZEOF, sizeof(Product));

    WILD_ASM_OFFSET(USE_PRODUCTS, Use, products);
    WILD_ASM_OFFSET(USE_READY_XY, Use, ready.xy);
    WILD_ASM_OFFSET(USE_READY_Z, Use, ready.z);
    WILD_ASM_OFFSET(USE_READY_PRODUCT, Use, ready.product);
    WILD_ASM_OFFSET(USE_SPOT, Use, spot);
    WILD_ASM_CONSTANT(USE_SIZEOF, sizeof(Use));

    WILD_ASM_OFFSET(TALLY_FACES, Tally, faces);
    WILD_ASM_OFFSET(TALLY_PLACE, Tally, place);
    WILD_ASM_CONSTANT(TALLY_SIZEOF, sizeof(Tally));

    WILD_ASM_OFFSET(JOB_USES, ProjectJob, uses);
    WILD_ASM_OFFSET(JOB_SPOTS, ProjectJob, spots);
    WILD_ASM_OFFSET(JOB_POINTS, ProjectJob, points);
    WILD_ASM_OFFSET(JOB_SIZES, ProjectJob, sizes);
    WILD_ASM_OFFSET(JOB_PRODUCTS, ProjectJob, products);
    WILD_ASM_OFFSET(JOB_TALLIES, ProjectJob, tallies);
    WILD_ASM_OFFSET(JOB_CORNERS, ProjectJob, corners);
    WILD_ASM_OFFSET(JOB_COUNT, ProjectJob, count);

    WILD_ASM_OFFSET(FACING_EXPIRIES, FacingJob, expiries);
    WILD_ASM_OFFSET(FACING_FACES, FacingJob, faces);
    WILD_ASM_OFFSET(FACING_POLYGONS, FacingJob, polygons);
    WILD_ASM_OFFSET(FACING_EYE, FacingJob, eye);
    WILD_ASM_OFFSET(FACING_SHIFT, FacingJob, shift);
    WILD_ASM_OFFSET(FACING_TRAVELLED, FacingJob, travelled);
    WILD_ASM_OFFSET(FACING_COUNT, FacingJob, count);

    WILD_ASM_OFFSET(SHADE_FACES, ShadeJob, faces);
    WILD_ASM_OFFSET(SHADE_COLORS, ShadeJob, colors);
    WILD_ASM_OFFSET(SHADE_SHADES, ShadeJob, shades);
    WILD_ASM_OFFSET(SHADE_AMBIENT, ShadeJob, ambient);
    WILD_ASM_OFFSET(SHADE_LIGHT, ShadeJob, light);
}

} // namespace wild::engine
