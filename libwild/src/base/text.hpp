// Helpers for text: comparing and splitting it, showing it in messages, and guessing what a misspelt word meant.
// None of them depends on the locale.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace wild {

/// Converts an ASCII capital letter to lower case, and leaves any other byte as it is.
constexpr char lower(char c) {
    const bool is_capital = c >= 'A' && c <= 'Z';
    return is_capital ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string lower(std::string_view text);

/// Returns whether two words are equal, ignoring the case of ASCII letters.
constexpr bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return x == y || lower(x) == lower(y); });
}

constexpr bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/// Returns the text without the white space at its two ends.
constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes the first item from a list whose items are separated by white space or commas, and returns it. The result
/// is empty when no item is left.
constexpr std::string_view take_item(std::string_view& list) {
    // No separator comes after ',' in ASCII, so the first comparison settles digits and letters.
    const auto is_separator = [](char c) { return c <= ',' && (is_space(c) || c == ','); };
    const std::string_view::const_iterator begin = std::ranges::find_if_not(list, is_separator);
    const std::string_view::const_iterator end = std::ranges::find_if(begin, list.end(), is_separator);
    const std::string_view item(begin, end);
    list = std::string_view(end, list.end());
    return item;
}

/// Returns all the items of a list, as `take_item` finds them.
std::vector<std::string_view> split_items(std::string_view list);

/// Removes the first line from a text, and returns it without its ending, which may be LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Returns the text before the first NUL, or all of it if it has none.
std::string_view text_before_nul(std::string_view text);

/// Returns the size of the UTF-8 byte order mark that a text starts with, or 0 if it has none.
std::size_t byte_order_mark_size(std::string_view text);

bool is_utf8(std::string_view text);

/// Converts text from a format that is older than Unicode into UTF-8. The text is taken as Latin-1, the Amiga's
/// character set, unless it is valid UTF-8 already.
std::string from_amiga_text(std::string_view text);

/// Prepares a user's text for a message: in quotes, on one line, and shortened if it is long.
std::string quote(std::string_view text);

/// Replaces control characters with escapes such as `\x1b`, so that they cannot drive a terminal. If the text is not
/// valid UTF-8, every byte outside ASCII is escaped too.
std::string printable(std::string_view text);

/// Finds the candidate that is closest to a misspelt word, ignoring case. Of equally close ones, the first wins.
class Suggestion {
public:
    explicit Suggestion(std::string_view word);

    /// Offers a word that the user may have meant.
    void consider(std::string_view candidate) { consider(candidate, candidate); }
    /// Compares the word with `candidate`, but suggests `shown` if that candidate wins.
    void consider(std::string_view candidate, std::string_view shown);

    /// Returns the text for a Problem's fix: "did you mean 'x'?", or `otherwise` if no candidate was close.
    std::string fix(std::string otherwise = {}) const;

private:
    std::string word_;
    std::size_t distance_to_beat_; ///< A candidate is taken only if its edit distance is less than this.
    std::string best_;
};

} // namespace wild
