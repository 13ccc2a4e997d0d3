// Asks the operating system whether a stream is a terminal. Neither the standard library nor any of our dependencies
// offers that, so this is the only file of the tools that differs between systems.
#include "common/terminal.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wild::cli {

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

} // namespace wild::cli
