// What turn.s computes, bit for bit, for the host.
#include "core/kernels.hpp"

namespace wild::engine {

namespace {

Word cosine(Long angle) {
    return sine(plus(angle, WILD_ANGLE_TURN / 4));
}

Word times(Word a, Word b) {
    return round_2_14(a * b);
}

} // namespace

void kernel_turn(Axes* axes, Long x, Long y, Long z) {
    const Word sx = sine(x);
    const Word cx = cosine(x);
    const Word sy = sine(y);
    const Word cy = cosine(y);
    const Word sz = sine(z);
    const Word cz = cosine(z);
    const Word sx_sy = times(sx, sy);
    const Word cx_sy = times(cx, sy);
    (*axes)[0] = {times(cy, cz), times(cy, sz), word(-sy)};
    (*axes)[1] = {round_2_14(sx_sy * cz - cx * sz), round_2_14(sx_sy * sz + cx * cz), times(sx, cy)};
    (*axes)[2] = {round_2_14(cx_sy * cz + sx * sz), round_2_14(cx_sy * sz - sx * cz), times(cx, cy)};
}

void kernel_along(Words* components, const Axes* axes, const Words* vector) {
    Words result;
    for (std::size_t axis = 0; axis < 3; ++axis)
        result[axis] = round_2_14(dot((*axes)[axis], *vector));
    *components = result;
}

} // namespace wild::engine
