// Friends that a part leaves open, for the linker to find in other parts.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// A friend that another part is to supply.
struct Wanted {
    Tag tag;
    std::string path;
    std::string types; ///< That it may lead to; empty for any.
    std::string where; ///< In its source.
};

void add_wanted(Graph& graph, ObjectIndex object, const Wanted& wanted);
/// Reads the value of a WANTED attribute.
Wanted read_wanted(ByteSpan value);

} // namespace wild
