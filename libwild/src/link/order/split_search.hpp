// Chooses a plane by which to split overlapping fragments, where ordering them whole leaves mistakes.
#pragma once

#include "link/order/occlusions.hpp"

namespace wild::static_order {

/// One more fragment, or one more BSP node, takes the engine about as long as this many faces.
inline constexpr double fragment_cost = 4;

struct ScoredSplit {
    SplitPlane split{};
    /// The weight of the mistakes that the split mends, less a penalty for those that it makes, divided by its cost
    /// in faces. It is 0 if no split helps.
    double score = 0;
};

/// The split with the highest score that a search finds. `mistakes` are indices into `occlusions`.
ScoredSplit find_best_split(std::span<const Fragment> fragments, std::span<const Occlusion> occlusions,
                            std::span<const std::size_t> mistakes);

} // namespace wild::static_order
