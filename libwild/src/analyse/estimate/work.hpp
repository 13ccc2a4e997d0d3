// The things that cost an A500 time or memory, counted for each object.
#pragma once

#include <wild/estimate.hpp>

namespace wild {

enum class Work : std::uint8_t {
#define WILD_COST(name, ...) name,
#include "analyse/estimate/costs.def"
};

struct Counted {
    ObjectIndex object;
    Work work;
    double count;
};

using Counts = std::vector<Counted>;

class Viewing;

/// For one frame after the camera has moved.
Counts count_frame(Viewing& viewing);
/// For the engine's block.
Counts count_memory(const Graph& graph, Viewing& viewing);

} // namespace wild
