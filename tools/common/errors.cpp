// Prints the diagnostics that libwild returns, or turns them into a Problem that ends the run.
#include "common/errors.hpp"

#include <fmt/core.h>

namespace wild::cli {
namespace {

Diagnostic with_default_file(Diagnostic diagnostic, const std::filesystem::path& file) {
    if (diagnostic.file.empty())
        diagnostic.file = file.string();
    return diagnostic;
}

} // namespace

void print_diagnostics(const Diagnostics& diagnostics, const std::filesystem::path& file) {
    for (const Diagnostic& diagnostic : diagnostics)
        fmt::print(stderr, "{}", to_string(with_default_file(diagnostic, file)));
}

void throw_if_failed(const Diagnostics& diagnostics, const std::filesystem::path& file) {
    if (diagnostics.empty())
        return;
    const Diagnostic error = with_default_file(diagnostics.front(), file);
    throw Problem(error.message, error.fix, error.file);
}

} // namespace wild::cli
