// Holds a linked scene to the budgets that its source sets.
#pragma once

#include "graph/object_report.hpp"

namespace wild {

/// Reports each budget that is exceeded, and removes the budgets from the graph, since files do not store them.
void check_budgets(Graph& graph, ObjectReport& report);

} // namespace wild
