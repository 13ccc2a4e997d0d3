// Turns a byte offset in a source into a line, a column and an excerpt to show.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wild {

/// A cursor in UTF-8 text that counts lines and columns. It only moves forwards, so any number of ascending offsets
/// cost one pass over the text.
class LineFinder {
public:
    /// The text must outlive the finder.
    explicit LineFinder(std::string_view text);

    /// Advances the cursor to `offset`, or to the end of the text if that comes first.
    void move_to(std::size_t offset);

    /// These count from 1. A column is a character, however many bytes it has.
    std::uint32_t line() const { return line_; }
    std::uint32_t column() const { return column_; }

    /// Returns two lines: the text around the cursor, and a caret that points at the cursor.
    std::string excerpt() const;

private:
    bool is_at_line_end() const;
    std::string_view text_before_cursor() const;
    std::string_view text_from_cursor() const;

    std::string_view text_;
    std::size_t line_start_;
    std::size_t cursor_;
    std::uint32_t line_ = 1;
    std::uint32_t column_ = 1;
};

} // namespace wild
