// Tells whether output goes to a terminal, where the tools show colour and progress.
#pragma once

#include <cstdio>

namespace wild::cli {

/// Returns whether a stream is a terminal, rather than a file or a pipe.
bool is_terminal(std::FILE* stream);

} // namespace wild::cli
