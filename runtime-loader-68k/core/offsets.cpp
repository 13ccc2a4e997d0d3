// The offsets and constants that turn.s takes from C++. The build makes offsets.i from this file.
#include "core/asm_offsets.hpp"
#include "core/kernels.hpp"

namespace wild::engine {

void list_core_offsets() {
    WILD_ASM_CONSTANT(ANGLE_TURN, WILD_ANGLE_TURN);
    WILD_ASM_CONSTANT(SINES_LAST, sizeof(kernel_sines) - sizeof(kernel_sines[0]));
    WILD_ASM_CONSTANT(AXIS_ONE, one);

    WILD_ASM_CONSTANT(WORDS_Y, sizeof(Words::value_type));
    WILD_ASM_CONSTANT(WORDS_Z, 2 * sizeof(Words::value_type));
    WILD_ASM_CONSTANT(AXES_J, sizeof(Axes::value_type));
    WILD_ASM_CONSTANT(AXES_K, 2 * sizeof(Axes::value_type));
}

} // namespace wild::engine
