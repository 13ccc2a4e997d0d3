// Collects a run's diagnostics, and gives them their lines and columns.
#pragma once

#include "../base/problem.hpp"
#include "document.hpp"

#include <set>

namespace wild {

class Report {
public:
    /// Thrown when so much is wrong that going on would help nobody.
    struct GaveUp {};

    void error(Location at, const std::string& message, const std::string& fix = {});
    void error(Location at, const Problem& problem) { error(at, problem.what(), problem.fix()); }
    /// One that another report has given its line.
    void error(const Diagnostic& located);
    void warning(Location at, const std::string& message, const std::string& fix = {});
    /// An error after which the run cannot go on.
    [[noreturn]] void fatal(Location at, const std::string& message, const std::string& fix = {});

    /// Runs `work`; if that throws a Problem, reports it at `at` and returns false.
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

    bool empty() const { return entries_.empty() && located_.empty(); }
    bool failed() const { return errors_ != 0; }
    std::size_t errors() const { return errors_; }

    /// In the order of their files and lines. The sources must still be alive.
    Diagnostics diagnostics() const;

private:
    struct Entry {
        Severity severity;
        Location at;
        std::string message, fix;
    };

    void add(Entry entry);

    std::vector<Entry> entries_;
    Diagnostics located_;
    /// What is copied, by a link or an instance, would say the same again.
    std::set<std::tuple<const Source*, std::uint32_t, std::string>> said_;
    std::size_t errors_ = 0;
    std::size_t distinct_errors_ = 0;
};

/// `file:line:column`, for a message that names a second place.
std::string describe(Location at);

} // namespace wild
