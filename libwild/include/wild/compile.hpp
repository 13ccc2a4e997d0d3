// From a source file to a graph that is ready to write.
#pragma once

#include <wild/graph.hpp>

#include <filesystem>

namespace wild {

struct CompileOptions {
    bool placeholders = false; ///< Stand in for assets that are missing.
};

struct Compiled {
    Graph graph;
    std::vector<std::filesystem::path> inputs; ///< Every file that was read.
};

Result<Compiled> compile(const std::filesystem::path& source, const CompileOptions& options = {});

} // namespace wild
