#include "base/text.hpp"

#include <wild/bytes.hpp>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>

#include <numeric>

namespace wild {
namespace {

constexpr std::size_t longest_quote = 80;

/// Edits from one word to the other, where swapping two neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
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
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(std::min(line.size() + (text.substr(line.size(), 2) == "\r\n" ? 2 : 1), text.size()));
    return line;
}

std::size_t byte_order_mark_size(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

bool is_utf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    for (const auto* at = text.begin(); at != text.end();)
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, text.end())))
            return false;
    return true;
}

std::string from_amiga_text(std::string_view text) {
    return is_utf8(text)
               ? std::string(text)
               : boost::locale::conv::utf_to_utf<char>(std::u32string(as_bytes(text).begin(), as_bytes(text).end()));
}

std::string printable(std::string_view text) {
    const bool keep_high = is_utf8(text);
    std::string result;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x20 || byte == 0x7f || (byte >= 0x80 && !keep_high))
            result += fmt::format("\\x{:02x}", byte);
        else
            result += c;
    }
    return result;
}

std::string quote(std::string_view text) {
    return fmt::format("'{}{}'", printable(text.substr(0, longest_quote)), text.size() > longest_quote ? "..." : "");
}

Suggestion::Suggestion(std::string_view word)
    : word_(lower(word.substr(0, 4 * longest_quote))), distance_(std::min<std::size_t>((word.size() + 1) / 3, 4) + 1) {}

void Suggestion::consider(std::string_view candidate, std::string_view shown) {
    if (candidate.empty() ||
        std::max(candidate.size(), word_.size()) - std::min(candidate.size(), word_.size()) >= distance_)
        return;
    if (const std::size_t distance = edit_distance(word_, lower(candidate)); distance < distance_) {
        distance_ = distance;
        best_ = shown;
    }
}

std::string Suggestion::fix(std::string otherwise) const {
    return best_.empty() ? std::move(otherwise) : fmt::format("did you mean {}?", quote(best_));
}

} // namespace wild
