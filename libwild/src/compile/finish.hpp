// The last stages, which compiling and linking share.
#pragma once

#include "graph/object_report.hpp"

#include <wild/compiled.hpp>

namespace wild {

/// Runs the stages that need the whole scene, and then checks its budgets. It does nothing after an error.
void finish_and_check(Compiled& scene, std::optional<Target> target, ObjectReport& report);

} // namespace wild
