// Collects the errors and warnings of one run, and gives them their lines and columns.
#pragma once

#include "base/source.hpp"

#include <fmt/core.h>

#include <deque>
#include <set>

namespace wild {

/// A run goes on after an error, so that the user sees many at once. It *stops* when going on would help nobody: the
/// report then throws a Problem, and throws it again if anyone tries to add it, until it reaches `run`.
class Report {
public:
    void error(Location at, const std::string& message, const std::string& fix = {});
    /// Reports the problem at its own place if it has one, and else at `at`.
    void error(Location at, const Problem& problem);
    void warning(Location at, const std::string& message, const std::string& fix = {});
    /// Takes in all that another report holds. That report and its sources need not last.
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

    /// Runs all the work, which ends early if the run stops or a Problem is left over.
    template <class Work>
    void run(const Work& work) {
        try {
            work();
        } catch (const Problem& problem) {
            if (!has_stopped_)
                record({Severity::Error, place_of(problem, {}), problem.what(), problem.fix()});
        }
    }

    /// The place that stands for the whole of a file that has no text, such as a compiled part.
    Location whole_file(const std::filesystem::path& path);

    bool empty() const { return entries_.empty() && merged_.empty(); }
    bool failed() const { return errors_ != 0; }
    std::size_t errors() const { return errors_; }

    /// In the order of their files and lines. The sources must still be alive.
    Diagnostics diagnostics() const;

private:
    struct Entry {
        Severity severity;
        Location at;
        std::string message;
        std::string fix;
    };

    Location place_of(const Problem& problem, Location fallback);
    void record(Entry entry);
    void add(Entry entry);

    std::vector<Entry> entries_;
    Diagnostics merged_;
    std::deque<Source> whole_files_;
    /// Each message is kept once for a place, since the copies that links and instances make would repeat it.
    std::set<std::tuple<const Source*, std::uint32_t, std::string>> seen_;
    std::size_t errors_ = 0;
    std::size_t distinct_errors_ = 0;
    bool has_stopped_ = false;
};

/// `file:line:column`, for a message that names a second place.
std::string describe(Location at);

} // namespace wild
