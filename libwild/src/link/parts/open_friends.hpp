// Resolves the friends that parts leave open, as a linker resolves external symbols.
#pragma once

#include "graph/object_report.hpp"

namespace wild {

/// Gives the name of the file that an object came from, for messages.
using FileOfObject = std::function<std::string(ObjectIndex)>;

/// Replaces each WANTED attribute by a friend that leads to the object with that path. Reports those for which there
/// is no such object, or only one of the wrong type.
void resolve_open_friends(Graph& graph, const FileOfObject& file_of, ObjectReport& report);

} // namespace wild
