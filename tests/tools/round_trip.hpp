// Checks that a scene survives being dumped as a source and compiled again.
#pragma once

#include "scenes.hpp"

namespace wild::test {

/// Compiles a source or a model, dumps it as XML and as WABL, and expects each dump to compile to the same scene.
void expect_round_trips(const fs::path& source);

} // namespace wild::test
