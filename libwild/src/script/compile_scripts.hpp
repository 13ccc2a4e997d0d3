// Compiles a scene's scripts into bytecode. docs/scripts.md describes the language, and docs/format.md the bytecode.
#pragma once

#include "graph/object_report.hpp"

namespace wild {

/// Replaces the script sources in the graph by a CODE attribute on the world and a DEFINITION attribute on each
/// scripted object. The objects must already have their IDs.
void compile_scripts(Graph& graph, ObjectReport& report);

/// Returns the contents of a code file, which a scene can name in place of script sources. The file holds a checksum
/// of the scene's objects and then the bytecode, because bytecode is valid only for the objects it was compiled with.
Bytes seal_code(const Graph& graph, ByteSpan code);

} // namespace wild
