// Checks a linked scene against the budgets that its source sets: limits on memory, faces and time.
#pragma once

#include "graph/object_report.hpp"

namespace wild {

/// Reports each budget that is exceeded, and removes the budgets from the graph, since files do not store them.
/// Throws a Problem if there is a budget for the frame time and the engine cannot draw the scene.
void check_budgets(Graph& graph, ObjectReport& report);

} // namespace wild
