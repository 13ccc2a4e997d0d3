// Rigid transforms, using only the 16-bit multiplication and division that a 68000 has.
#include "core/pose.hpp"

#include "core/kernels.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

constexpr Long quarter_turn = WILD_ANGLE_TURN / 4;
constexpr Long half_turn = WILD_ANGLE_TURN / 2;

/// The kernel takes vectors whose parts are all smaller than this.
constexpr Long short_vector_limit = 0x4000;

/// A long times a 2.14 number, from the products of its two halves.
Long scale(Long value, Word factor) {
    const Long high = multiply(word(value >> 16), factor);
    const Long low = multiply(word((value & 0xffff) >> 1), factor);
    return plus(high << 2, (low + 0x1000) >> 13);
}

[[gnu::noinline]] Longs rotate_long_vector_into(const Axes& axes, const Longs& vector) {
    Longs result{};
    for (std::size_t row = 0; row < 3; ++row)
        for (std::size_t i = 0; i < 3; ++i)
            result[row] = plus(result[row], scale(vector[i], axes[row][i]));
    return result;
}

} // namespace

void set_pose(Pose& pose, const format::Ref& ref) {
    pose.origin = {ref.o.x, ref.o.y, ref.o.z};
    // The nine numbers of the axes follow the origin.
    const auto* entries = &at_offset(reinterpret_cast<const format::S32*>(&ref), sizeof ref.o);
    for (Words& axis : pose.axes) {
        axis[0] = word((entries[0] + 2) >> 2);
        axis[1] = word((entries[1] + 2) >> 2);
        axis[2] = word((entries[2] + 2) >> 2);
        entries += 3;
    }
}

Axes transposed(const Axes& axes) {
    const auto& [x, y, z] = axes;
    return {{{x[0], y[0], z[0]}, {x[1], y[1], z[1]}, {x[2], y[2], z[2]}}};
}

Axes compose(const Axes& outer, const Axes& inner) {
    if (is_unturned(outer))
        return inner;
    if (is_unturned(inner))
        return outer;
    const Axes rows = transposed(outer);
    Axes result;
    for (std::size_t axis = 0; axis < 3; ++axis)
        kernel_along(&result[axis], &rows, &inner[axis]);
    return result;
}

Longs transform_point(const Pose& pose, const Longs& point) {
    const Longs turned = is_unturned(pose.axes) ? point : rotate_into(transposed(pose.axes), point);
    return {plus(pose.origin[0], turned[0]), plus(pose.origin[1], turned[1]), plus(pose.origin[2], turned[2])};
}

Pose compose(const Pose& outer, const Pose& inner) {
    return {transform_point(outer, inner.origin), compose(outer.axes, inner.axes)};
}

Longs rotate_into(const Axes& axes, const Longs& vector) {
    if (magnitude_bits(vector) >= short_vector_limit)
        return rotate_long_vector_into(axes, vector);
    Words words{word(vector[0]), word(vector[1]), word(vector[2])};
    kernel_along(&words, &axes, &words);
    return {words[0], words[1], words[2]};
}

Word sine(Long angle) {
    // The table has a quarter of a turn, and the rest follows by symmetry.
    const Long within_half = angle & (half_turn - 1);
    const Long index = within_half > quarter_turn ? half_turn - within_half : within_half;
    const Word size = kernel_sines[static_cast<std::size_t>(index)];
    return (angle & half_turn) != 0 ? word(-size) : size;
}

Axes from_angles(Long x, Long y, Long z) {
    Axes axes;
    kernel_turn(&axes, x, y, z);
    return axes;
}

Axes orthonormalized(Axes axes) {
    // This is Gram and Schmidt's method. An axis is nearly a unit long, so one linear step corrects its length.
    for (std::size_t i = 0; i < 3; ++i) {
        Words errors;
        kernel_along(&errors, &axes, &axes[i]);
        errors[i] = word((errors[i] - one) / 2);
        for (std::size_t other = 0; other <= i; ++other)
            for (std::size_t row = 0; row < 3; ++row)
                axes[i][row] = word(axes[i][row] - round_2_14(multiply(errors[other], axes[other][row])));
    }
    return axes;
}

Axes from_quaternion(const Quaternion& turn) {
    const auto [x, y, z, w] = turn;
    const Word minus_w = word(-w);
    const Long xx = multiply(x, x);
    const Long yy = multiply(y, y);
    const Long zz = multiply(z, z);
    const Long norm = xx + yy + zz + multiply(w, w);
    // Dividing each entry by the squared length saves normalising the quaternion.
    const Word divisor = std::max<Word>(round_2_14(norm), one / 4);
    const auto diagonal = [&](Long squares) { return divide(norm - 2 * squares, divisor); };
    const auto off_diagonal = [&](Word a, Word b, Word c, Word d) {
        return divide(2 * (multiply(a, b) + multiply(c, d)), divisor);
    };
    return {{{diagonal(yy + zz), off_diagonal(x, y, z, w), off_diagonal(x, z, y, minus_w)},
             {off_diagonal(x, y, z, minus_w), diagonal(xx + zz), off_diagonal(y, z, x, w)},
             {off_diagonal(x, z, y, w), off_diagonal(y, z, x, minus_w), diagonal(xx + yy)}}};
}

Words normalize_exponent(const Longs& vector) {
    Long bits = magnitude_bits(vector);
    int down = 0;
    for (; bits >= 0x2000; bits >>= 1)
        ++down;
    int up = 0;
    for (bits |= 1; bits < 0x1000; bits *= 2)
        ++up;
    return {word(vector[0] >> down << up), word(vector[1] >> down << up), word(vector[2] >> down << up)};
}

Words with_length(Longs vector, Word length) {
    const Words parts = normalize_exponent(vector);
    const Long x = magnitude(parts[0]);
    const Long y = magnitude(parts[1]);
    const Long z = magnitude(parts[2]);
    const Long largest = std::max({x, y, z});
    if (largest == 0)
        return {};
    // The largest part plus 5/16 of the others is within 9% of the length. One step of Newton's method refines that.
    const Long quarter_of_rest = (x + y + z - largest) >> 2;
    const Word guess = word(largest + quarter_of_rest + (quarter_of_rest >> 2));
    const Word own_length = word((guess + divide(dot(parts, parts), guess)) >> 1);
    Words result;
    for (std::size_t axis = 0; axis < 3; ++axis)
        result[axis] = divide(multiply(parts[axis], length), own_length);
    return result;
}

} // namespace wild::engine
