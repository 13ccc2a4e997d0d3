// Reports problems with the objects of a graph, at the places that the objects came from.
#pragma once

#include "base/report.hpp"

#include <wild/graph.hpp>

#include <functional>

namespace wild {

/// A graph does not record where its objects were written. This class pairs the run's Report with a function that
/// does know, so that code which has only a graph can report errors in the source.
class ObjectReport {
public:
    /// Returns the place in the source that an object came from.
    using Locate = std::function<Location(ObjectIndex)>;

    ObjectReport(Report& report, Locate locate) : report_(report), locate_(std::move(locate)) {}

    /// Reports an error at an object, with an optional hint on how to fix it.
    void error(ObjectIndex object, const std::string& message, const std::string& fix = {}) {
        report_.error(locate_(object), message, fix);
    }

    /// Reports the problem at its own place if it has one, and otherwise at the object.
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

    /// These cover the whole run, and not only the errors that were reported through this object.
    bool failed() const { return report_.failed(); }
    std::size_t errors() const { return report_.errors(); }

    /// Returns one that locates objects in the same way, but reports to another Report.
    ObjectReport redirected(Report& other) const { return {other, locate_}; }

    /// Returns the underlying report, for messages that are not about an object.
    Report& run_report() { return report_; }

private:
    Report& report_;
    Locate locate_;
};

} // namespace wild
