// From a source file to a graph that is ready to write.
#pragma once

#include <wild/compiled.hpp>

namespace wild {

/// Compiles a scene in XML or WABL, or a model, together with all the files that it names. This is what wildc does,
/// short of writing anything: `write_scene` in ship.hpp turns the result into files.
///
/// The result is a finished scene, or a part for `link` if `options.part_folder` is set. It has no value if there was
/// an error. Its diagnostics hold the errors and the warnings, in the order of their files and lines.
Result<Compiled> compile(const std::filesystem::path& source, const CompileOptions& options = {});

} // namespace wild
