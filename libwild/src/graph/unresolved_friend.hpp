// Unresolved friends. A part may refer to an object of another part, which only the linker can find. The part records
// each such reference in a WANTED attribute, much as an object file records an undefined symbol.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// A friend whose target is in another part.
struct UnresolvedFriend {
    Tag tag;           ///< Which friend it is.
    std::string path;  ///< The target's path, as the source gives it.
    std::string types; ///< The list of the types that the target may have. It is empty if any will do.
    std::string where; ///< The place in the source, for the linker's messages.
};

/// Records an unresolved friend of an object. An object may have several.
void add_unresolved_friend(Graph& graph, ObjectIndex object, const UnresolvedFriend& wanted);

/// Decodes the value of a WANTED attribute. Throws a Problem if it is too short to hold a tag.
UnresolvedFriend read_unresolved_friend(ByteSpan value);

} // namespace wild
