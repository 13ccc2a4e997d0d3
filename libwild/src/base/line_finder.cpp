// Counts lines and columns in UTF-8 text, and cuts out the excerpts that diagnostics show.
#include "base/line_finder.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace wild {
namespace {

/// An excerpt shows at most this many bytes on each side of the cursor.
constexpr std::size_t excerpt_radius = 70;

/// In UTF-8, every byte of a character but the first has the form 10xxxxxx.
bool is_continuation_byte(char byte) {
    return (static_cast<unsigned char>(byte) & 0b1100'0000U) == 0b1000'0000U;
}

std::size_t count_characters(std::string_view text) {
    const auto continuation_bytes = static_cast<std::size_t>(std::ranges::count_if(text, is_continuation_byte));
    return text.size() - continuation_bytes;
}

/// Makes text safe to print. Tabs become spaces, so that the caret lines up.
std::string excerpt_text(std::string_view source_text) {
    std::string text(source_text);
    std::ranges::replace(text, '\t', ' ');
    return printable(text);
}

} // namespace

LineFinder::LineFinder(std::string_view text)
    : text_(text), line_start_(byte_order_mark_size(text)), cursor_(line_start_) {}

void LineFinder::move_to(std::size_t offset) {
    const std::size_t end = std::min(offset, text_.size());
    for (; cursor_ < end; ++cursor_) {
        if (is_at_line_end()) {
            ++line_;
            line_start_ = cursor_ + 1;
            column_ = 1;
        } else if (!is_continuation_byte(text_[cursor_])) {
            ++column_;
        }
    }
}

std::string LineFinder::excerpt() const {
    const std::string before = excerpt_text(text_before_cursor());
    const std::string after = excerpt_text(text_from_cursor());
    const std::string caret_indent(count_characters(before), ' ');
    return fmt::format("  {}{}\n  {}^\n", before, after, caret_indent);
}

/// Returns whether the cursor is on the last byte of a line ending, which may be LF, CRLF or CR.
bool LineFinder::is_at_line_end() const {
    if (text_[cursor_] == '\r')
        return !text_.substr(cursor_).starts_with("\r\n");
    return text_[cursor_] == '\n';
}

/// Returns the whole characters of this line that lie within the excerpt's radius before the cursor.
std::string_view LineFinder::text_before_cursor() const {
    std::size_t start = cursor_ - std::min(cursor_ - line_start_, excerpt_radius);
    while (start < cursor_ && is_continuation_byte(text_[start]))
        ++start;
    return text_.substr(start, cursor_ - start);
}

/// Returns the whole characters of this line that lie within the excerpt's radius from the cursor on.
std::string_view LineFinder::text_from_cursor() const {
    std::size_t end = std::min(cursor_ + excerpt_radius, text_.size());
    while (end < text_.size() && end > cursor_ && is_continuation_byte(text_[end]))
        --end;
    std::string_view text = text_.substr(cursor_, end - cursor_);
    return take_line(text);
}

} // namespace wild
