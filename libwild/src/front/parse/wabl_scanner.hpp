// Splits WABL text into its records. A record reads `!#Sector/[Hull]`: a '!', a character that gives its kind, a word,
// and a value in brackets. Text between records is a remark.
#pragma once

#include "front/parse/document.hpp"

#include <optional>

namespace wild {

/// One record of a WABL file.
struct WablRecord {
    /// The character after the '!'.
    enum class Kind : char { Open = '#', Close = '-', Field = '$', Friend = '&', Remark = '*' };

    Kind kind = Kind::Remark;
    std::string_view word;    ///< The type of an object, or the name of a field or friend.
    std::string_view value;   ///< The name of an object, or the value of a field or friend.
    std::uint32_t offset = 0; ///< Where the record's '!' is in the source.
    std::uint32_t word_offset = 0;
    std::uint32_t value_offset = 0;
};

/// Reads the records of a document's source one at a time. Their text lives as long as the document's tree.
class WablScanner {
public:
    explicit WablScanner(Document& document) : document_(document), text_(document.source().text) {}

    /// Returns nothing at the end of the text. Throws a Problem for a malformed record.
    std::optional<WablRecord> next();

private:
    std::size_t find_opening_bracket(std::size_t start) const;
    std::size_t find_closing_bracket(std::size_t start) const;
    std::string_view unescape(std::string_view value);

    Document& document_;
    std::string_view text_;
    std::size_t position_ = 0;
};

} // namespace wild
