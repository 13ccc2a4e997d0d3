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
    explicit Problem(const std::string& message, std::string fix = {}, std::string file = {})
        : std::runtime_error(message), fix_(std::move(fix)), file_(std::move(file)) {}

    /// For code that knows the exact place.
    Problem(Location at, const std::string& message, std::string fix = {})
        : std::runtime_error(message), fix_(std::move(fix)), at_(at) {}

    /// What the user can do about it. It may be empty.
    const std::string& fix() const { return fix_; }

    /// Empty unless the problem is in another file than the one that the caller is working on.
    const std::string& file() const { return file_; }

    Location at() const { return at_; }

private:
    std::string fix_;
    std::string file_;
    Location at_;
};

/// Runs `work` and returns its value, or the Problem that it throws as a diagnostic about `file`.
template <class Work>
auto guarded(const Work& work, const std::string& file = {}) -> Result<decltype(work())> {
    try {
        return {work(), {}};
    } catch (const Problem& problem) {
        Diagnostic diagnostic{.file = problem.file(), .message = problem.what(), .fix = problem.fix()};
        if (diagnostic.file.empty())
            diagnostic.file = file;
        return {std::nullopt, {diagnostic}};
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
