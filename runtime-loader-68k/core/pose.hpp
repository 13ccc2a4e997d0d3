// Where something is, and how it is turned.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>

namespace wild::engine {

inline constexpr Word one = format::normal_one;

/// I, J and K, in 2.14.
using Axes = std::array<Words, 3>;
/// x, y, z and w, in 2.14.
using Quaternion = std::array<Word, 4>;

struct Pose {
    Longs origin{};
    Axes axes{{{one, 0, 0}, {0, one, 0}, {0, 0, one}}};
};

inline bool is_unturned(const Axes& axes) {
    return axes[0][0] == one && axes[1][1] == one && axes[2][2] == one && (axes[0][1] | axes[0][2] | axes[1][2]) == 0;
}

void set_pose(Pose& pose, const format::Ref& ref);
Axes transposed(const Axes& axes);
/// `inner` as seen from outside `outer`.
Axes compose(const Axes& outer, const Axes& inner);
Pose compose(const Pose& outer, const Pose& inner);
/// A point of a frame, as seen from outside.
Longs place_of(const Pose& pose, const Longs& point);
/// A vector's share along each axis.
Longs along(const Axes& axes, const Longs& vector);
/// Takes out what rounding has added to a rotation.
Axes straightened(Axes axes);

/// Angles are in 4096ths of a turn.
Word sine(Long angle);
/// About X, then Y, then Z.
Axes from_angles(Long x, Long y, Long z);
/// The quaternion need only be about one unit long.
Axes from_quaternion(const Quaternion& turn);
/// The same direction, `length` long to within 0.5%; 0 stays 0.
Words with_length(Longs vector, Word length);

} // namespace wild::engine
