// Compiles a scene's scripts into bytecode.
#pragma once

#include "graph/object_report.hpp"

namespace wild {

/// Replaces the scripts' sources by their code. The objects must have their IDs.
void compile_scripts(Graph& graph, ObjectReport& report);

/// CODE as a file that a source can name, with a check that the objects are still those that it was compiled for.
Bytes seal_code(const Graph& graph, ByteSpan code);

} // namespace wild
