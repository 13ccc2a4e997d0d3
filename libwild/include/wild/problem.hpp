// The one exception that libwild throws. docs/architecture.md tells how a problem reaches the user.
#pragma once

#include <wild/diagnostic.hpp>

#include <stdexcept>

namespace wild {

struct Source;

/// A place in a file that is being compiled.
struct Location {
    const Source* source = nullptr; ///< Null if the place is not known.
    std::uint32_t offset = 0;       ///< In bytes from the start of the source's text.
};

/// Something wrong with the input. The code that finds it throws it, and the nearest caller that knows the file and
/// can carry on turns it into a Diagnostic.
class Problem : public std::runtime_error {
public:
    /// Makes a problem whose place the caller will supply. See `fix()` and `file()` for the other arguments.
    explicit Problem(const std::string& message, std::string fix = {}, std::string file = {})
        : std::runtime_error(message), fix_(std::move(fix)), file_(std::move(file)) {}

    /// Makes a problem at an exact place in a source. The source must outlive the problem.
    Problem(Location at, const std::string& message, std::string fix = {})
        : std::runtime_error(message), fix_(std::move(fix)), at_(at) {}

    /// Returns what the user can do about the problem. It may be empty.
    const std::string& fix() const { return fix_; }

    /// Returns the file that has the problem. If this is empty, it is the file that the caller is working on.
    const std::string& file() const { return file_; }

    /// Returns the exact place of the problem. Its source is null if no place was given.
    Location at() const { return at_; }

private:
    std::string fix_;
    std::string file_;
    Location at_;
};

/// Runs `work` and returns its value. If it throws a Problem, returns that as a diagnostic instead, which is about
/// `file` unless the problem names a file of its own.
template <class Work>
auto guarded(const Work& work, const std::string& file = {}) -> Result<decltype(work())> {
    try {
        return {.value = work(), .diagnostics = {}};
    } catch (const Problem& problem) {
        Diagnostic diagnostic{.file = problem.file(), .message = problem.what(), .fix = problem.fix()};
        if (diagnostic.file.empty())
            diagnostic.file = file;
        return {.value = std::nullopt, .diagnostics = {diagnostic}};
    }
}

/// The reverse of `guarded`: returns the value, or throws the first diagnostic as a Problem.
template <class Value>
Value or_throw(Result<Value> result) {
    if (!result) {
        const Diagnostic& first = result.diagnostics.front();
        throw Problem(first.message, first.fix, first.file);
    }
    return std::move(*result);
}

} // namespace wild
