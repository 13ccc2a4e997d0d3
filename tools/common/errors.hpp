// How the tools report errors. A tool ends either by returning an ExitStatus, or by throwing a Problem, which
// CommandLine::run prints.
#pragma once

#include <wild/diagnostic.hpp>
#include <wild/problem.hpp>

#include <filesystem>

namespace wild::cli {

/// The status with which a tool exits.
enum class ExitStatus : std::uint8_t {
    Success = 0,
    Failure = 1, ///< The input is bad, or the output cannot be written, or `wilddump --diff` found a difference.
    BadUsage = 2,
};

/// Prints errors and warnings to standard error, naming `file` in those that name none. This is for a call that can
/// give several, such as `compile`.
void print_diagnostics(const Diagnostics& diagnostics, const std::filesystem::path& file);

/// Throws the error of a call that gives one or none, as a Problem that names `file` unless the error names another.
void throw_if_failed(const Diagnostics& diagnostics, const std::filesystem::path& file);

/// Returns the value of a call that gives either a value or one error, and throws that error as `throw_if_failed` does.
template <class Value>
Value value_or_throw(Result<Value> result, const std::filesystem::path& file) {
    throw_if_failed(result.diagnostics, file);
    return std::move(*result);
}

} // namespace wild::cli
