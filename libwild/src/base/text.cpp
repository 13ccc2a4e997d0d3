// Helpers for text. Suggestions for misspelt words use the Damerau-Levenshtein distance, in its "optimal string
// alignment" form.
#include "base/text.hpp"

#include <wild/bytes.hpp>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>

#include <numeric>

namespace wild {
namespace {

/// A message quotes at most this many bytes of the user's text.
constexpr std::size_t max_quote_size = 80;

/// Only this much of a misspelt word is compared, since the edit distance takes quadratic time.
constexpr std::size_t max_compared_size = 320;

/// Counts the insertions, deletions, substitutions and swaps of neighbours that turn one word into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    // In row i, entry j is the distance between the first i letters of `a` and the first j letters of `b`.
    std::vector<std::size_t> two_rows_back(b.size() + 1);
    std::vector<std::size_t> previous_row(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);

    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_rows_back.swap(previous_row);
        previous_row.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t by_deletion = previous_row[j] + 1;
            const std::size_t by_insertion = row[j - 1] + 1;
            const std::size_t substitution_cost = a[i - 1] == b[j - 1] ? 0 : 1;
            const std::size_t by_substitution = previous_row[j - 1] + substitution_cost;
            row[j] = std::min({by_deletion, by_insertion, by_substitution});

            const bool are_swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (are_swapped)
                row[j] = std::min(row[j], two_rows_back[j - 2] + 1);
        }
    }
    return row.back();
}

/// Returns how far a suggestion may be from a word: about one edit for every three letters, and never more than four.
std::size_t max_edits_for(std::string_view word) {
    constexpr std::size_t letters_per_edit = 3;
    constexpr std::size_t max_edits = 4;
    return std::min((word.size() + 1) / letters_per_edit, max_edits);
}

} // namespace

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        c = lower(c);
    return result;
}

std::vector<std::string_view> split_items(std::string_view list) {
    std::vector<std::string_view> items;
    for (auto item = take_item(list); !item.empty(); item = take_item(list))
        items.push_back(item);
    return items;
}

std::string_view take_line(std::string_view& text) {
    const auto is_line_ending = [](char c) { return c == '\n' || c == '\r'; };
    const std::string_view line(text.begin(), std::ranges::find_if(text, is_line_ending));
    text.remove_prefix(line.size());
    if (text.starts_with('\r'))
        text.remove_prefix(1);
    if (text.starts_with('\n'))
        text.remove_prefix(1);
    return line;
}

std::string_view text_before_nul(std::string_view text) {
    return text.substr(0, text.find('\0'));
}

std::size_t byte_order_mark_size(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
}

bool is_utf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    std::string_view::const_iterator next = text.begin();
    while (next != text.end()) {
        const utf::code_point character = utf::utf_traits<char>::decode(next, text.end()); // Advances `next`.
        if (!utf::is_valid_codepoint(character))
            return false;
    }
    return true;
}

std::string from_amiga_text(std::string_view text) {
    if (is_utf8(text))
        return std::string(text);
    // Each byte of Latin-1 has the value of its Unicode code point.
    const ByteSpan latin1 = as_bytes(text);
    const std::u32string code_points(latin1.begin(), latin1.end());
    return boost::locale::conv::utf_to_utf<char>(code_points);
}

std::string printable(std::string_view text) {
    constexpr unsigned char ascii_delete = 0x7f;
    const bool is_valid_utf8 = is_utf8(text);
    std::string result;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool is_control = byte < ' ' || byte == ascii_delete;
        const bool is_undecodable = byte > ascii_delete && !is_valid_utf8;
        if (is_control || is_undecodable)
            result += fmt::format("\\x{:02x}", byte);
        else
            result += c;
    }
    return result;
}

std::string quote(std::string_view text) {
    const std::string_view ellipsis = text.size() > max_quote_size ? "..." : "";
    return fmt::format("'{}{}'", printable(text.substr(0, max_quote_size)), ellipsis);
}

Suggestion::Suggestion(std::string_view word)
    : word_(lower(word.substr(0, max_compared_size))), distance_to_beat_(max_edits_for(word) + 1) {}

void Suggestion::consider(std::string_view candidate, std::string_view shown) {
    // The edit distance is at least the difference in length, which is much quicker to find.
    const std::size_t longer = std::max(candidate.size(), word_.size());
    const std::size_t shorter = std::min(candidate.size(), word_.size());
    if (candidate.empty() || longer - shorter >= distance_to_beat_)
        return;

    const std::size_t distance = edit_distance(word_, lower(candidate));
    if (distance < distance_to_beat_) {
        distance_to_beat_ = distance;
        best_ = shown;
    }
}

std::string Suggestion::fix(std::string otherwise) const {
    if (best_.empty())
        return otherwise;
    return fmt::format("did you mean {}?", quote(best_));
}

} // namespace wild
