// The last stages, which compiling and linking share.
#pragma once

#include "graph/object_report.hpp"

#include <wild/compiled.hpp>

namespace wild {

struct LinkOptions;

/// Runs the stages that need the whole scene (link/link.hpp lists them), and then checks its budgets. It does nothing
/// if the report has an error already. A Problem that belongs to no one object is reported at the root.
void finish_and_check(Compiled& scene, const LinkOptions& options, ObjectReport& report);

} // namespace wild
