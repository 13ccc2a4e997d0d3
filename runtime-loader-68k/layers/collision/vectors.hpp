// The vector arithmetic that collision needs beyond wild/format/fixed.hpp.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild_engine.h>

namespace wild::engine::collision {

[[gnu::always_inline]] inline Longs longs_of(const WildVector& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Keeps the low 16 bits of each coordinate.
[[gnu::always_inline]] inline Words words_of(const Longs& vector) {
    return {word(vector[0]), word(vector[1]), word(vector[2])};
}

[[gnu::always_inline]] inline Longs sum(const Longs& a, const Longs& b) {
    return {plus(a[0], b[0]), plus(a[1], b[1]), plus(a[2], b[2])};
}

[[gnu::always_inline]] inline Longs half_of(const Longs& vector) {
    return {vector[0] >> 1, vector[1] >> 1, vector[2] >> 1};
}

Words subtract(const Words& a, const Words& b);

/// Returns `part / whole` as a 1.15 fixed-point number, just below 1 at most. `part` must be from 0 to `whole`.
Word fraction_of(Long part, Long whole);

/// Returns `start + fraction * direction`, rounded. The fraction is a 1.15 number.
Words point_along(const Words& start, const Words& direction, Word fraction);

} // namespace wild::engine::collision
