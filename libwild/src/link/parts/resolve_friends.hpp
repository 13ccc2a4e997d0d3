// Resolves the friends that lead from one part to another, as a linker resolves external symbols.
#pragma once

#include "graph/object_report.hpp"

namespace wild {

/// Gives the name of the file that an object came from, for messages.
using FileOfObject = std::function<std::string(ObjectIndex)>;

/// A part stores an unresolved friend as a WANTED attribute, with the friend's tag, the path of its target and the
/// types that this may have. This replaces each by a real friend. Reports those for which there is no such object, or
/// only one of the wrong type.
void resolve_friends(Graph& graph, const FileOfObject& file_of, ObjectReport& report);

} // namespace wild
