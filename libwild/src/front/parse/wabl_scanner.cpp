// Finds the parts of each WABL record, and checks its punctuation.
#include "front/parse/wabl_scanner.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace wild {
namespace {

constexpr std::size_t no_position = std::string_view::npos;

/// The characters of WablRecord::Kind.
constexpr std::string_view kind_characters = "#-$&*";
/// The '!' and the kind's character come before a record's word.
constexpr std::size_t prefix_size = 2;
constexpr std::string_view opening_bracket = "/[";
/// Within a value, this stands for one ']'.
constexpr std::string_view escaped_bracket = "]]";

constexpr std::string_view record_syntax =
    "a record reads !#Type/[name], !-Type/[name], !$Field/[value], !&Friend/[Type|name] or !*/[remark]";

} // namespace

std::optional<WablRecord> WablScanner::next() {
    const std::size_t start = text_.find('!', position_);
    if (start == no_position)
        return std::nullopt;

    const std::size_t kind_position = start + 1;
    if (kind_position < text_.size() && kind_characters.find(text_[kind_position]) == no_position) {
        throw Problem(document_.location(start), "this '!' starts no record",
                      fmt::format("remove it from the remark; {}", record_syntax));
    }
    const std::size_t word_end = find_opening_bracket(start);
    const std::size_t value_end = find_closing_bracket(start);
    if (value_end == no_position || value_end < word_end)
        throw Problem(document_.location(start), "the file ends inside this record", "it may have been cut short");
    position_ = value_end + 1;

    const std::size_t word_start = start + prefix_size;
    const std::size_t value_start = word_end + opening_bracket.size();
    WablRecord record{.kind = static_cast<WablRecord::Kind>(text_[kind_position]),
                      .word = trim(text_.substr(word_start, word_end - word_start)),
                      .value = unescape(text_.substr(value_start, value_end - value_start)),
                      .offset = static_cast<std::uint32_t>(start),
                      .word_offset = static_cast<std::uint32_t>(word_start),
                      .value_offset = static_cast<std::uint32_t>(value_start)};
    if (record.kind == WablRecord::Kind::Open || record.kind == WablRecord::Kind::Close)
        record.value = trim(record.value);
    return record;
}

/// Finds the "/[" of the record at `start`, and throws a Problem if other punctuation comes first. If the text is cut
/// short, the result lies after any closing bracket.
std::size_t WablScanner::find_opening_bracket(std::size_t start) const {
    const std::size_t found = text_.find_first_of("/[!", start + 1);
    const bool is_cut_short = found == no_position || found + 1 == text_.size();
    if (!is_cut_short && !text_.substr(found).starts_with(opening_bracket))
        throw Problem(document_.location(start), "this record lacks its '/['", std::string(record_syntax));
    return found;
}

/// Finds the first ']' after `start` that is not escaped, or returns `no_position`.
std::size_t WablScanner::find_closing_bracket(std::size_t start) const {
    std::size_t found = text_.find(']', start);
    while (found != no_position && text_.substr(found).starts_with(escaped_bracket))
        found = text_.find(']', found + escaped_bracket.size());
    return found;
}

std::string_view WablScanner::unescape(std::string_view value) {
    if (value.find(']') == no_position)
        return value;
    return document_.keep_text(boost::replace_all_copy(std::string(value), escaped_bracket, "]"));
}

} // namespace wild
