// A Move's commands and keyframes.
#pragma once

#include "front/resolve/outline.hpp"

namespace wild {

void read_move(Graph& graph, const Element& move, const Record& record, const Schema& schema, Report& report);

} // namespace wild
