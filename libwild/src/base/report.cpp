#include "base/report.hpp"

#include "base/text.hpp"

#include <map>

namespace wild {
namespace {

constexpr std::size_t most_errors = 200;
constexpr std::size_t excerpt_reach = 70;

bool continues_character(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

std::uint32_t characters(std::string_view text) {
    return static_cast<std::uint32_t>(text.size() -
                                      static_cast<std::size_t>(std::ranges::count_if(text, continues_character)));
}

/// Turns ascending offsets into lines, reading the text only once.
class LineFinder {
public:
    explicit LineFinder(std::string_view text) : text_(text), start_(byte_order_mark_size(text)), offset_(start_) {}

    void move_to(std::size_t offset) {
        for (; offset_ < std::min(offset, text_.size()); ++offset_) {
            if (text_[offset_] == '\n' || (text_[offset_] == '\r' && text_.substr(offset_ + 1, 1) != "\n")) {
                ++line_;
                start_ = offset_ + 1;
                column_ = 1;
            } else if (!continues_character(text_[offset_])) {
                ++column_;
            }
        }
    }

    std::uint32_t line() const { return line_; }
    std::uint32_t column() const { return column_; }

    /// The part of the line around the offset, and a caret.
    std::string excerpt() const {
        std::size_t from = offset_ - std::min(offset_ - start_, excerpt_reach);
        while (from < offset_ && continues_character(text_[from]))
            ++from;
        std::size_t to = std::min(offset_ + excerpt_reach, text_.size());
        while (to < text_.size() && to > offset_ && continues_character(text_[to]))
            --to;
        const std::string_view after = text_.substr(offset_, to - offset_);
        const std::string before = shown(text_.substr(from, offset_ - from));
        return fmt::format("  {}{}\n  {:{}}^\n", before, shown(after.substr(0, after.find_first_of("\r\n"))), "",
                           characters(before));
    }

private:
    static std::string shown(std::string_view part) {
        std::string text(part);
        std::ranges::replace(text, '\t', ' ');
        return printable(text);
    }

    std::string_view text_;
    std::size_t start_;
    std::size_t offset_;
    std::uint32_t line_ = 1;
    std::uint32_t column_ = 1;
};

} // namespace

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

void Report::add(Entry entry) {
    if (has_stopped_)
        stop();
    record(std::move(entry));
    if (distinct_errors_ == most_errors) {
        record({Severity::Error, {}, fmt::format("stopped after {} errors", most_errors), {}});
        stop();
    }
}

Location Report::place_of(const Problem& problem, Location fallback) {
    if (problem.at().source != nullptr)
        return problem.at();
    if (fallback.source == nullptr && !problem.file().empty())
        return whole_file(problem.file());
    return fallback;
}

Location Report::whole_file(const std::filesystem::path& path) {
    const auto known = std::ranges::find(whole_files_, path, &Source::path);
    if (known != whole_files_.end())
        return {&*known};
    return {&whole_files_.emplace_back(Source{path, {}})};
}

void Report::error(Location at, const std::string& message, const std::string& fix) {
    add({Severity::Error, at, message, fix});
}

void Report::error(Location at, const Problem& problem) {
    error(place_of(problem, at), problem.what(), problem.fix());
}

void Report::warning(Location at, const std::string& message, const std::string& fix) {
    add({Severity::Warning, at, message, fix});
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

Diagnostics Report::diagnostics() const {
    std::vector<const Entry*> sorted;
    for (const Entry& entry : entries_)
        sorted.push_back(&entry);
    const auto key = [](const Entry* entry) {
        const Source* source = entry->at.source;
        return std::tuple(source == nullptr, source != nullptr ? std::string_view(source->path.native()) : "",
                          entry->at.offset);
    };
    std::ranges::stable_sort(sorted, {}, key);

    Diagnostics result = merged_;
    std::map<const Source*, LineFinder> finders;
    for (const Entry* entry : sorted) {
        Diagnostic& diagnostic =
            result.emplace_back(Diagnostic{.severity = entry->severity, .message = entry->message, .fix = entry->fix});
        const Source* source = entry->at.source;
        if (source == nullptr)
            continue;
        diagnostic.file = source->path.string();
        if (entry->at.offset != 0 && entry->at.offset < source->places.size())
            diagnostic.message = fmt::format("node {}: {}", quote(source->places[entry->at.offset]), entry->message);
        if (source->text.empty())
            continue;
        LineFinder& finder = finders.try_emplace(source, source->text).first->second;
        finder.move_to(entry->at.offset);
        diagnostic.line = finder.line();
        diagnostic.column = finder.column();
        diagnostic.excerpt = finder.excerpt();
    }
    return result;
}

std::string describe(Location at) {
    if (at.source->text.empty())
        return at.source->path.string();
    LineFinder finder(at.source->text);
    finder.move_to(at.offset);
    return fmt::format("{}:{}:{}", at.source->path.string(), finder.line(), finder.column());
}

} // namespace wild
