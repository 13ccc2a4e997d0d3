#include "core/kernels.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

constexpr Long quarter = WILD_ANGLE_TURN / 4;

/// A long times a 2.14 number.
Long scale(Long value, Word factor) {
    return plus(multiply(word(value >> 16), factor) << 2,
                (multiply(word((value & 0xffff) >> 1), factor) + 0x1000) >> 13);
}

[[gnu::noinline]] Longs along_far(const Axes& axes, const Longs& vector) {
    Longs result{};
    for (std::size_t row = 0; row < 3; ++row)
        for (std::size_t i = 0; i < 3; ++i)
            result[row] = plus(result[row], scale(vector[i], axes[row][i]));
    return result;
}

} // namespace

void set_pose(Pose& pose, const format::Ref& ref) {
    pose.origin = {ref.o.x, ref.o.y, ref.o.z};
    const auto* from = &at_offset(reinterpret_cast<const format::S32*>(&ref), sizeof ref.o);
    for (Words& axis : pose.axes) {
        axis[0] = word((*from++ + 2) >> 2);
        axis[1] = word((*from++ + 2) >> 2);
        axis[2] = word((*from++ + 2) >> 2);
    }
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
        kernel_along(&result[axis], &rows, &inner[axis]);
    return result;
}

Longs place_of(const Pose& pose, const Longs& point) {
    const Longs step = is_unturned(pose.axes) ? point : along(transposed(pose.axes), point);
    return {plus(pose.origin[0], step[0]), plus(pose.origin[1], step[1]), plus(pose.origin[2], step[2])};
}

Pose compose(const Pose& outer, const Pose& inner) {
    return {place_of(outer, inner.origin), compose(outer.axes, inner.axes)};
}

Longs along(const Axes& axes, const Longs& vector) {
    if (bits_of(vector) >= 0x4000)
        return along_far(axes, vector);
    Words words{word(vector[0]), word(vector[1]), word(vector[2])};
    kernel_along(&words, &axes, &words);
    return {words[0], words[1], words[2]};
}

Word sine(Long angle) {
    const Long within = angle & (2 * quarter - 1);
    const Word size = kernel_sines[static_cast<std::size_t>(within > quarter ? 2 * quarter - within : within)];
    return (angle & 2 * quarter) != 0 ? word(-size) : size;
}

Axes from_angles(Long x, Long y, Long z) {
    Axes axes;
    kernel_turn(&axes, x, y, z);
    return axes;
}

Axes straightened(Axes axes) {
    for (std::size_t i = 0; i < 3; ++i) {
        Words errors;
        kernel_along(&errors, &axes, &axes[i]);
        errors[i] = word((errors[i] - one) / 2);
        for (std::size_t other = 0; other <= i; ++other)
            for (std::size_t row = 0; row < 3; ++row)
                axes[i][row] = word(axes[i][row] - reduce(multiply(errors[other], axes[other][row])));
    }
    return axes;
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
