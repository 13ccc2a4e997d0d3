// The options and the output that wildc and wildlink share.
#pragma once

#include "cli.hpp"

#include <wild/link.hpp>

namespace wild::cli {

struct Shipping {
    std::filesystem::path output;
    std::filesystem::path scene_name; ///< If it is not the output's.
    std::optional<Packing> packing;
    std::optional<Target> target;
    bool split = false;
    bool strip = false;
    std::filesystem::path header, include, depfile, map;

    void add_options(CommandLine& line);

    /// The scene's own files come first.
    Result<std::vector<OutputFile>> files(Compiled& scene) const;
};

} // namespace wild::cli
