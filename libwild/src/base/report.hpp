// Collects the errors and warnings of one run, and gives them their lines and columns.
#pragma once

#include "base/source.hpp"

#include <fmt/core.h>

#include <deque>
#include <set>

namespace wild {

/// The errors and warnings of one run, such as one compilation.
///
/// A run normally goes on after an error, so that the user sees many errors at once. When going on is pointless, the
/// run is *stopped*: the report throws a Problem, which unwinds the stack as far as `run`. Any `attempt` on the way
/// lets it pass, because adding a message to a stopped report throws again.
class Report {
public:
    /// Reports an error, with an optional hint on how to fix it. Too many errors stop the run.
    void error(Location at, const std::string& message, const std::string& fix = {});
    /// Reports the problem at its own place if it has one, and otherwise at `at`.
    void error(Location at, const Problem& problem);
    /// Reports something that does not make the run fail.
    void warning(Location at, const std::string& message, const std::string& fix = {});
    /// Copies in the messages of another report, which may then be destroyed along with its sources.
    void merge(const Report& other);

    /// Reports an error, and stops the run.
    [[noreturn]] void fatal(Location at, const std::string& message, const std::string& fix = {});
    /// Stops the run. The reason must be in the report already.
    [[noreturn]] void stop();
    /// Stops the run if it has had an error.
    void stop_on_errors();

    /// Runs one step of the work. If that throws a Problem, this reports it at `at` and returns false.
    template <class Work>
    bool attempt(Location at, const Work& work) {
        try {
            work();
            return true;
        } catch (const Problem& problem) {
            error(at, problem);
            return false;
        }
    }

    /// Runs the whole of the work. It ends early if the run is stopped, or if it throws a Problem, which is reported.
    template <class Work>
    void run(const Work& work) {
        try {
            work();
        } catch (const Problem& problem) {
            record_uncaught(problem);
        }
    }

    /// Returns a place that stands for the whole of a file that has no text, such as a compiled part.
    Location whole_file(const std::filesystem::path& path);

    /// Returns whether there are neither errors nor warnings.
    bool empty() const { return entries_.empty() && merged_.empty(); }
    /// Returns whether there has been an error.
    bool failed() const { return errors_ != 0; }
    /// Counts the errors, including repeats. Compare it before and after a step to learn whether that step failed.
    std::size_t errors() const { return errors_; }

    /// Returns the merged messages, and then this report's own, sorted by file and line. Their sources must still
    /// exist.
    Diagnostics diagnostics() const;

private:
    struct Entry {
        Severity severity = Severity::Error;
        Location at{};
        std::string message{};
        std::string fix{};
    };

    Location place_of(const Problem& problem, Location fallback);
    void add(Entry entry);
    void record(Entry entry);
    void record_uncaught(const Problem& problem);

    std::vector<Entry> entries_;
    Diagnostics merged_;
    std::deque<Source> whole_files_; ///< A deque, because Locations point at its elements.
    /// The source, offset and message of each entry. A source that is linked or instanced several times would
    /// otherwise repeat its messages.
    std::set<std::tuple<const Source*, std::uint32_t, std::string>> seen_;
    std::size_t errors_ = 0;
    std::size_t distinct_errors_ = 0;
    bool has_stopped_ = false;
};

/// Formats a place as `file:line:column`, for a message that mentions a second place. The place must have a source.
std::string describe(Location at);

} // namespace wild
