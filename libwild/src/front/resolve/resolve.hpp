// From documents to a scene: every field is read, and every friend found.
#pragma once

#include "front/resolve/inputs.hpp"
#include "front/resolve/scene.hpp"

#include <wild/compiled.hpp>

namespace wild {

/// The scene is whole only if the report has no errors.
Scene resolve(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs, Report& report);

} // namespace wild
