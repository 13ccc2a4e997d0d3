// Formats the lines of `wilddump --diff`.
#include "analyse/dump/diff/differences.hpp"

#include "analyse/dump/terminal_color.hpp"
#include "analyse/dump/values.hpp"
#include "base/text.hpp"

namespace wild {
namespace {

constexpr std::size_t max_descriptions_listed = 8;

std::string difference_line(Ink ink, TerminalColor color, char sign, const ComparedObject& subject,
                            std::string_view what) {
    return colorize(ink, color, fmt::format("{} {}: {}", sign, subject.title(), what)) + "\n";
}

/// Returns the first few descriptions that are in `own` but not in `other`, and then a count of any more.
std::vector<std::string> first_unmatched(const Descriptions& own, const Descriptions& other) {
    std::vector<std::string> unmatched;
    std::ranges::set_difference(own, other, std::back_inserter(unmatched));
    if (unmatched.size() > max_descriptions_listed) {
        const std::size_t left_out = unmatched.size() - max_descriptions_listed;
        unmatched.resize(max_descriptions_listed);
        unmatched.push_back(fmt::format("{} more", left_out));
    }
    return unmatched;
}

} // namespace

std::string ComparedObject::title() const {
    const std::string path = file.graph.path(index);
    const bool has_no_name = path.empty() || path.ends_with('.');
    if (has_no_name)
        return show_id(object().id);
    return printable(path);
}

void DifferenceList::removed(const ComparedObject& subject, std::string_view what) {
    text_ += difference_line(ink_, TerminalColor::red, '-', subject, what);
}

void DifferenceList::added(const ComparedObject& subject, std::string_view what) {
    text_ += difference_line(ink_, TerminalColor::green, '+', subject, what);
}

void DifferenceList::changed(const ComparedObject& subject, std::string_view what) {
    text_ += difference_line(ink_, TerminalColor::yellow, '~', subject, what);
}

void DifferenceList::compare_sets(const ComparedObject& subject, const Descriptions& before,
                                  const Descriptions& after) {
    for (const std::string& description : first_unmatched(before, after))
        removed(subject, description);
    for (const std::string& description : first_unmatched(after, before))
        added(subject, description);
}

} // namespace wild
