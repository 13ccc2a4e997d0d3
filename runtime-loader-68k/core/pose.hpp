// Rigid transforms in fixed point. Positions are whole units, and directions are 2.14 numbers.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>

namespace wild::engine {

/// 1.0 as a 2.14 number.
inline constexpr Word one = format::normal_one;

/// A rotation, as the directions of a frame's X, Y and Z axes. It may also mirror.
using Axes = std::array<Words, 3>;
/// A rotation as x, y, z and w.
using Quaternion = std::array<Word, 4>;

/// Where a frame is, and how it is turned, as seen from an outer frame.
struct Pose {
    Longs origin{};
    Axes axes{{{one, 0, 0}, {0, one, 0}, {0, 0, one}}};
};

/// Whether a rotation is the identity. The axes are orthonormal, so the other three entries need no test.
inline bool is_unturned(const Axes& axes) {
    return axes[0][0] == one && axes[1][1] == one && axes[2][2] == one && (axes[0][1] | axes[0][2] | axes[1][2]) == 0;
}

/// Whether a rotation is one about Y.
inline bool is_upright(const Axes& axes) {
    return axes[1][1] == one && (axes[0][1] | axes[2][1]) == 0;
}

/// Reads a pose from a file, which has the axes in 16.16.
void set_pose(Pose& pose, const format::Ref& ref);

/// The inverse of a rotation.
Axes transposed(const Axes& axes);

/// Takes `inner`, which is given in the frame of `outer`, to the frame that `outer` is given in.
Axes compose(const Axes& outer, const Axes& inner);
Pose compose(const Pose& outer, const Pose& inner);

/// Takes a point from a pose's own frame to the outer one.
Longs transform_point(const Pose& pose, const Longs& point);

/// Takes a vector from the outer frame into the frame with these axes: its dot product with each of them.
Longs rotate_into(const Axes& axes, const Longs& vector);

/// Takes out the errors that rounding has added to a rotation.
Axes orthonormalized(Axes axes);

/// Angles are in 4096ths of a turn.
Word sine(Long angle);

/// Turns about X, then Y, then Z.
Axes from_angles(Long x, Long y, Long z);

/// The quaternion need only be about one unit long.
Axes from_quaternion(const Quaternion& turn);

/// Scales a vector by a power of two, so that its largest part has 13 bits.
Words normalize_exponent(const Longs& vector);

/// A vector in the same direction that is `length` long, to within 0.5%. The zero vector stays zero.
Words with_length(Longs vector, Word length);

} // namespace wild::engine
