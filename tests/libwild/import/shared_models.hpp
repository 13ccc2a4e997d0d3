// Finds and compiles other people's models, which are in the shared data.
#pragma once

#include "import/model.hpp"
#include "scenes.hpp"

namespace wild::test {

/// Returns the path of a file under the shared data's models/.
fs::path shared_model(std::string_view name);

/// Returns every shared model that should compile, in sorted order.
std::vector<fs::path> all_shared_models();

/// Compiles a model into a packed file as wildc does, and reads that file back.
Inspection compile_and_inspect(const fs::path& path, const CompileOptions& options = {});

/// Reads a model as its file has it, before any scaling, merging or baking.
Model read_source_model(const fs::path& path);

} // namespace wild::test
