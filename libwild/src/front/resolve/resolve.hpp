// The entry point of the front end, which reads a source and all that it names into a checked scene.
#pragma once

#include "front/resolve/scene.hpp"
#include "front/tree/inputs.hpp"

#include <wild/compiled.hpp>

namespace wild {

/// The scene is complete only if the report has no errors. Its locations point into documents that `inputs` owns.
ResolvedScene resolve(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs,
                      Report& report);

} // namespace wild
