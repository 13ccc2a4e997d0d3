// A file that a compilation reads, kept so that problems can be shown in their context.
#pragma once

#include <wild/problem.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace wild {

/// The language of a source: one of the two text languages, or a 3D model in any format.
enum class Dialect : std::uint8_t { Xml, Wabl, Model };

/// One input file. A Location refers to it by address, so it must not move while any Location is in use.
struct Source {
    std::filesystem::path path;
    std::string text; ///< Empty for a model or another binary file, whose messages have no line numbers.
    Dialect dialect = Dialect::Xml;
    /// The names of a model's nodes. The offset of a Location in a model is an index into this list, where 0 stands for
    /// the whole model.
    std::vector<std::string> node_names{};
};

} // namespace wild
