// From a source file to a graph that is ready to write.
#pragma once

#include <wild/compiled.hpp>

namespace wild {

Result<Compiled> compile(const std::filesystem::path& source, const CompileOptions& options = {});

} // namespace wild
