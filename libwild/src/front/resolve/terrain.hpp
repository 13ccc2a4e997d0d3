// A Terrain's heights and colours.
#pragma once

#include "front/resolve/assets.hpp"

#include <wild/graph.hpp>

namespace wild {

void read_terrain(Graph& graph, ObjectIndex terrain, const Record& record, Assets& assets, Report& report);

} // namespace wild
