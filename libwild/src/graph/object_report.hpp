// Reports problems with the objects of a graph, at the places that the objects came from.
#pragma once

#include "base/report.hpp"

#include <wild/graph.hpp>

#include <functional>

namespace wild {

/// A graph does not record where its objects were written. This pairs the run's Report with a function that knows.
class ObjectReport {
public:
    using Locate = std::function<Location(ObjectIndex)>;

    ObjectReport(Report& report, Locate locate) : report_(report), locate_(std::move(locate)) {}

    void error(ObjectIndex object, const std::string& message, const std::string& fix = {}) {
        report_.error(locate_(object), message, fix);
    }
    void error(ObjectIndex object, const Problem& problem) { report_.error(locate_(object), problem); }

    /// Runs one step of the work. If that throws a Problem, this reports it at `object` and returns false.
    template <class Work>
    bool attempt(ObjectIndex object, const Work& work) {
        try {
            work();
            return true;
        } catch (const Problem& problem) {
            error(object, problem);
            return false;
        }
    }

    bool failed() const { return report_.failed(); }
    std::size_t errors() const { return report_.errors(); }
    Report& run_report() { return report_; }

private:
    Report& report_;
    Locate locate_;
};

} // namespace wild
