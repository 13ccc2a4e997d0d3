// How a stage gives up on one thing. Whoever knows the file and the place turns it into a Diagnostic.
#pragma once

#include <wild/diagnostic.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace wild {

class Problem : public std::runtime_error {
public:
    explicit Problem(const std::string& message, std::string fix = {}, std::string file = {})
        : std::runtime_error(message), fix_(std::move(fix)), file_(std::move(file)) {}

    const std::string& fix() const { return fix_; }

    /// Empty unless it is about another file than the caller thinks.
    const std::string& file() const { return file_; }

private:
    std::string fix_;
    std::string file_;
};

/// Runs `work` at the edge of the library, where no exception may pass.
template <class Work>
auto guarded(const Work& work, const std::string& file = {}) -> Result<decltype(work())> {
    try {
        return {work(), {}};
    } catch (const Problem& problem) {
        return {std::nullopt,
                {{.file = problem.file().empty() ? file : problem.file(),
                  .message = problem.what(),
                  .fix = problem.fix()}}};
    }
}

/// The reverse of `guarded`, for a public function that is used inside the library.
template <class Value>
Value or_throw(Result<Value> result) {
    if (!result)
        throw Problem(result.diagnostics.front().message, result.diagnostics.front().fix,
                      result.diagnostics.front().file);
    return std::move(*result);
}

} // namespace wild
