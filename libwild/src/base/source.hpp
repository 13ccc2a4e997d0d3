// A file that a compilation reads, kept so that problems can be shown in their context.
#pragma once

#include <wild/problem.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace wild {

enum class Dialect : std::uint8_t { Xml, Wabl, Model };

struct Source {
    std::filesystem::path path;
    std::string text;
    Dialect dialect = Dialect::Xml;
    /// A model has no text. The offset of a Location in it is an index into these names of its nodes.
    std::vector<std::string> places{};
};

} // namespace wild
