// Scales a distant eye down until it fits 16 bits.
#include <wild/format/order.hpp>

namespace wild {

void Eye::halve(const Longs& place) {
    for (Long bits = magnitude_bits(place); bits > INT16_MAX; bits >>= 1)
        ++shift;
    for (std::size_t axis = 0; axis < 3; ++axis)
        at[axis] = word(place[axis] >> shift);
}

} // namespace wild
