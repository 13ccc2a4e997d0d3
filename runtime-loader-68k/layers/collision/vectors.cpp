// Vector arithmetic in the 16-bit multiplications and divisions that a 68000 has instructions for.
#include "layers/collision/vectors.hpp"

#include <algorithm>

namespace wild::engine::collision {
namespace {

constexpr int fraction_bits = 15;

[[gnu::always_inline]] inline Long scale(Word value, Word fraction) {
    constexpr Long half = 1 << (fraction_bits - 1);
    return (multiply(value, fraction) + half) >> fraction_bits;
}

} // namespace

Words subtract(const Words& a, const Words& b) {
    return {word(a[0] - b[0]), word(a[1] - b[1]), word(a[2] - b[2])};
}

Word fraction_of(Long part, Long whole) {
    while (whole > INT16_MAX) {
        part >>= 1;
        whole >>= 1;
    }
    const Long largest_dividend = (whole << fraction_bits) - 1;
    return divide(std::min(part << fraction_bits, largest_dividend), word(whole));
}

Words point_along(const Words& start, const Words& direction, Word fraction) {
    return {word(start[0] + scale(direction[0], fraction)), word(start[1] + scale(direction[1], fraction)),
            word(start[2] + scale(direction[2], fraction))};
}

} // namespace wild::engine::collision
