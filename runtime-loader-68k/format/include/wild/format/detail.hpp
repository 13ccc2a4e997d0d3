// Chooses a level of detail by distance. The compiler bakes visibility by the same rule as the engine draws by.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>

#include <algorithm>
#include <span>

namespace wild {

/// A vector's length to within 15%, from the magnitudes of its coordinates.
[[gnu::always_inline]] inline Long rough_length(Long x, Long y, Long z) {
    const Long longest = std::max({x, y, z});
    return longest + ((x + y + z - longest) >> 2);
}

/// The levels that follow the start of DETAILS, from the coarsest on.
inline std::span<const format::Detail> levels_of(const format::Details& details) {
    return {reinterpret_cast<const format::Detail*>(&details + 1), details.count};
}

/// The branches of all those levels.
inline const format::Branch* branches_of(const format::Details& details) {
    return reinterpret_cast<const format::Branch*>(levels_of(details).data() + details.count);
}

/// Roughly how far an eye in a sector's frame is from the box around its mesh.
inline Long distance_from_box(const format::Details& details, const Words& eye) {
    const auto beyond = [](Word place, Word low, Word high) { return std::max<Long>({low - place, place - high, 0}); };
    return rough_length(beyond(eye[0], details.low.x, details.high.x), beyond(eye[1], details.low.y, details.high.y),
                        beyond(eye[2], details.low.z, details.high.z));
}

} // namespace wild
