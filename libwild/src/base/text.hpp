// Words: comparing, splitting, and guessing what a misspelt one meant.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace wild {

constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string lower(std::string_view text);

/// Equal but for ASCII letter case.
constexpr bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return x == y || lower(x) == lower(y); });
}

constexpr bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Takes the first item off a list that white space or commas separate. Empty at the end.
constexpr std::string_view take_item(std::string_view& list) {
    const auto is_separator = [](char c) { return c <= ',' && (is_space(c) || c == ','); };
    const auto* const begin = std::ranges::find_if_not(list, is_separator);
    const auto* const end = std::ranges::find_if(begin, list.end(), is_separator);
    list = {end, list.end()};
    return {begin, end};
}

std::vector<std::string_view> split_items(std::string_view list);

/// Takes the first line off a text. It may end in LF, CRLF or CR, which is left out.
std::string_view take_line(std::string_view& text);

/// The bytes of the UTF-8 byte order mark that a text starts with, or 0.
std::size_t byte_order_mark_size(std::string_view text);

bool is_utf8(std::string_view text);
/// Text of a format from before Unicode, such as the Amiga's, which is Latin-1 unless it is UTF-8.
std::string from_amiga_text(std::string_view text);

/// A user's text as a message shows it: in quotes, on one line, and cut if it is long.
std::string quote(std::string_view text);

/// Control characters made visible, so that they cannot drive a terminal.
std::string printable(std::string_view text);

/// Finds the candidate that is closest to a misspelt word.
class Suggestion {
public:
    explicit Suggestion(std::string_view word);

    void consider(std::string_view candidate) { consider(candidate, candidate); }
    /// Compares `candidate`, but would suggest `shown`.
    void consider(std::string_view candidate, std::string_view shown);

    /// "did you mean 'x'?", or `otherwise` if nothing was close.
    std::string fix(std::string otherwise = {}) const;

private:
    std::string word_;
    std::size_t distance_;
    std::string best_;
};

} // namespace wild
