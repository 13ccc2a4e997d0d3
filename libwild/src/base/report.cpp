// Collects the errors and warnings of one run, and turns them into sorted diagnostics with lines and columns.
#include "base/report.hpp"

#include "base/line_finder.hpp"
#include "base/text.hpp"

#include <map>

namespace wild {
namespace {

/// A run stops after this many distinct errors, since nobody would read more.
constexpr std::size_t max_errors = 200;

/// Orders places by file name and then by offset. Places that have no file come last.
bool is_earlier_place(Location a, Location b) {
    if (a.source == b.source)
        return a.offset < b.offset;
    if (a.source == nullptr || b.source == nullptr)
        return b.source == nullptr;
    if (a.source->path.native() != b.source->path.native())
        return a.source->path.native() < b.source->path.native();
    return a.offset < b.offset;
}

/// Adds places to diagnostics. The places in each source must come in ascending order.
class DiagnosticLocator {
public:
    void add_place(Diagnostic& diagnostic, Location at) {
        if (at.source == nullptr)
            return;
        const Source& source = *at.source;
        diagnostic.file = source.path.string();

        const bool is_model_node = at.offset != 0 && at.offset < source.node_names.size();
        if (is_model_node)
            diagnostic.message = fmt::format("node {}: {}", quote(source.node_names[at.offset]), diagnostic.message);
        if (source.text.empty())
            return;

        LineFinder& finder = finders_.try_emplace(&source, source.text).first->second;
        finder.move_to(at.offset);
        diagnostic.line = finder.line();
        diagnostic.column = finder.column();
        diagnostic.excerpt = finder.excerpt();
    }

private:
    std::map<const Source*, LineFinder> finders_;
};

} // namespace

void Report::error(Location at, const std::string& message, const std::string& fix) {
    add({.severity = Severity::Error, .at = at, .message = message, .fix = fix});
}

void Report::error(Location at, const Problem& problem) {
    error(place_of(problem, at), problem.what(), problem.fix());
}

void Report::warning(Location at, const std::string& message, const std::string& fix) {
    add({.severity = Severity::Warning, .at = at, .message = message, .fix = fix});
}

void Report::merge(const Report& other) {
    errors_ += other.errors_;
    std::ranges::move(other.diagnostics(), std::back_inserter(merged_));
}

void Report::fatal(Location at, const std::string& message, const std::string& fix) {
    error(at, message, fix);
    stop();
}

void Report::stop() {
    has_stopped_ = true;
    throw Problem("the run has stopped");
}

void Report::stop_on_errors() {
    if (failed())
        stop();
}

Location Report::whole_file(const std::filesystem::path& path) {
    const auto known = std::ranges::find(whole_files_, path, &Source::path);
    if (known != whole_files_.end())
        return {.source = &*known};
    whole_files_.push_back({.path = path, .text = {}});
    return {.source = &whole_files_.back()};
}

Diagnostics Report::diagnostics() const {
    std::vector<Entry> sorted = entries_;
    std::ranges::stable_sort(sorted, is_earlier_place, &Entry::at);

    Diagnostics result = merged_;
    DiagnosticLocator locator;
    for (Entry& entry : sorted) {
        Diagnostic diagnostic{
            .severity = entry.severity, .message = std::move(entry.message), .fix = std::move(entry.fix)};
        locator.add_place(diagnostic, entry.at);
        result.push_back(std::move(diagnostic));
    }
    return result;
}

/// Returns the best place that is known for a problem: its own, else the fallback, else the file that it names.
Location Report::place_of(const Problem& problem, Location fallback) {
    if (problem.at().source != nullptr)
        return problem.at();
    if (fallback.source == nullptr && !problem.file().empty())
        return whole_file(problem.file());
    return fallback;
}

/// Records an entry, and stops the run if it has had too many errors or has been stopped before.
void Report::add(Entry entry) {
    if (has_stopped_)
        stop();
    record(std::move(entry));
    if (distinct_errors_ == max_errors) {
        record({.message = fmt::format("stopped after {} errors", max_errors)});
        stop();
    }
}

/// Counts an entry, and keeps it unless it repeats an earlier one. This never stops the run.
void Report::record(Entry entry) {
    const bool is_error = entry.severity == Severity::Error;
    if (is_error)
        ++errors_;
    const bool is_new = seen_.emplace(entry.at.source, entry.at.offset, entry.message).second;
    if (!is_new)
        return;
    if (is_error)
        ++distinct_errors_;
    entries_.push_back(std::move(entry));
}

/// Records a problem that ended the run, unless it is only the one that `stop` throws.
void Report::record_uncaught(const Problem& problem) {
    if (!has_stopped_)
        record({.at = place_of(problem, {}), .message = problem.what(), .fix = problem.fix()});
}

std::string describe(Location at) {
    if (at.source->text.empty())
        return at.source->path.string();
    LineFinder finder(at.source->text);
    finder.move_to(at.offset);
    return fmt::format("{}:{}:{}", at.source->path.string(), finder.line(), finder.column());
}

} // namespace wild
