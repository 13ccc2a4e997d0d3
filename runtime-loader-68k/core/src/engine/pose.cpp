#include "pose.hpp"

#include <wild_engine.h>

#include <algorithm>

namespace wild::engine {
namespace {

constexpr Long quarter = WILD_ANGLE_TURN / 4;

constexpr auto sines = [] {
    std::array<Word, quarter + 1> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        const double angle = 1.5707963267948966 * static_cast<double>(i) / quarter;
        double sum = 0.5; // rounds
        double term = one * angle;
        for (int n = 2; n < 20; n += 2) {
            sum += term;
            term *= -angle * angle / (n * (n + 1));
        }
        table[i] = static_cast<Word>(sum);
    }
    return table;
}();

/// A long times a 2.14 number.
Long scale(Long value, Word factor) {
    return plus(multiply(word(value >> 16), factor) << 2,
                (multiply(word((value & 0xffff) >> 1), factor) + 0x1000) >> 13);
}

Word times(Word a, Word b) {
    return reduce(multiply(a, b));
}

} // namespace

Pose to_pose(const format::Ref& ref) {
    const auto axis = [](const format::Vector& v) {
        return Words{word((v.x + 2) >> 2), word((v.y + 2) >> 2), word((v.z + 2) >> 2)};
    };
    return {{ref.o.x, ref.o.y, ref.o.z}, {axis(ref.i), axis(ref.j), axis(ref.k)}};
}

Axes transposed(const Axes& a) {
    return {{{a[0][0], a[1][0], a[2][0]}, {a[0][1], a[1][1], a[2][1]}, {a[0][2], a[1][2], a[2][2]}}};
}

Axes compose(const Axes& outer, const Axes& inner) {
    if (is_unturned(outer) || is_unturned(inner))
        return is_unturned(outer) ? inner : outer;
    const Axes rows = transposed(outer);
    Axes result;
    for (std::size_t axis = 0; axis < 3; ++axis)
        for (std::size_t row = 0; row < 3; ++row)
            result[axis][row] = reduce(dot(rows[row], inner[axis]));
    return result;
}

Pose compose(const Pose& outer, const Pose& inner) {
    const Longs step = is_unturned(outer.axes) ? inner.origin : along(transposed(outer.axes), inner.origin);
    return {{plus(outer.origin[0], step[0]), plus(outer.origin[1], step[1]), plus(outer.origin[2], step[2])},
            compose(outer.axes, inner.axes)};
}

Longs along(const Axes& axes, const Longs& vector) {
    const bool is_short = bits_of(vector) <= INT16_MAX;
    const Words words{word(vector[0]), word(vector[1]), word(vector[2])};
    Longs result;
    for (std::size_t row = 0; row < 3; ++row) {
        const Words& axis = axes[row];
        result[row] = is_short
                          ? (dot(axis, words) + one / 2) >> 14
                          : plus(plus(scale(vector[0], axis[0]), scale(vector[1], axis[1])), scale(vector[2], axis[2]));
    }
    return result;
}

Longs difference(const Longs& a, const Longs& b) {
    return {minus(a[0], b[0]), minus(a[1], b[1]), minus(a[2], b[2])};
}

Word sine(Long angle) {
    const Long within = angle & (2 * quarter - 1);
    const Word size = sines[static_cast<std::size_t>(within > quarter ? 2 * quarter - within : within)];
    return (angle & 2 * quarter) != 0 ? word(-size) : size;
}

Axes from_angles(Long x, Long y, Long z) {
    const Word sx = sine(x);
    const Word sy = sine(y);
    const Word sz = sine(z);
    const Word cx = sine(plus(x, quarter));
    const Word cy = sine(plus(y, quarter));
    const Word cz = sine(plus(z, quarter));
    const Word sx_sy = times(sx, sy);
    const Word cx_sy = times(cx, sy);
    return {{{times(cy, cz), times(cy, sz), word(-sy)},
             {reduce(multiply(sx_sy, cz) - multiply(cx, sz)), reduce(multiply(sx_sy, sz) + multiply(cx, cz)),
              times(sx, cy)},
             {reduce(multiply(cx_sy, cz) + multiply(sx, sz)), reduce(multiply(cx_sy, sz) - multiply(sx, cz)),
              times(cx, cy)}}};
}

Axes from_quaternion(const Quaternion& turn) {
    const auto [x, y, z, w] = turn;
    const Long xx = multiply(x, x);
    const Long yy = multiply(y, y);
    const Long zz = multiply(z, z);
    const Long all = xx + yy + zz + multiply(w, w);
    const Word square = std::max<Word>(reduce(all), one / 4);
    const auto over = [&](Long sum) { return divide(sum, square); };
    const auto twice = [&](Word a, Word b, Word c, Word d) { return over(2 * (multiply(a, b) + multiply(c, d))); };
    const Word less = word(-w);
    return {{{over(all - 2 * (yy + zz)), twice(x, y, z, w), twice(x, z, y, less)},
             {twice(x, y, z, less), over(all - 2 * (xx + zz)), twice(y, z, x, w)},
             {twice(x, z, y, w), twice(y, z, x, less), over(all - 2 * (xx + yy))}}};
}

Words with_length(Longs vector, Word length) {
    Long bits = bits_of(vector);
    int down = 0;
    for (; bits >= 0x2000; bits >>= 1)
        ++down;
    int up = 0;
    for (bits |= 1; bits < 0x1000; bits *= 2)
        ++up;
    const auto part = [&](std::size_t axis) { return word(vector[axis] >> down << up); };
    const Words v{part(0), part(1), part(2)};
    // A guess at the length that is within 9%, and one step of Newton's method.
    const auto size = [&](std::size_t axis) { return v[axis] < 0 ? -v[axis] : v[axis]; };
    const Long most = std::max({size(0), size(1), size(2)});
    if (most == 0)
        return {};
    const Long rest = (size(0) + size(1) + size(2) - most) >> 2;
    const Word guess = word(most + rest + (rest >> 2));
    const Word real = word((guess + divide(dot(v, v), guess)) >> 1);
    return {divide(multiply(v[0], length), real), divide(multiply(v[1], length), real),
            divide(multiply(v[2], length), real)};
}

} // namespace wild::engine
