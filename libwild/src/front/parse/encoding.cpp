// Converts text to UTF-8 in two steps: bytes into code units, and code units into code points.
#include "front/parse/encoding.hpp"

#include <boost/locale/utf.hpp>

#include <bit>
#include <iterator>

namespace wild {
namespace {

namespace utf = boost::locale::utf;

/// Reads the one code unit that `bytes` holds.
char32_t read_code_unit(std::string_view bytes, std::endian byte_order) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::size_t significance = byte_order == std::endian::little ? i : bytes.size() - 1 - i;
        const char32_t byte = static_cast<unsigned char>(bytes[i]);
        unit |= byte << (8 * significance);
    }
    return unit;
}

/// `Unit` is char16_t for UTF-16 and char32_t for UTF-32.
template <class Unit>
std::optional<std::string> unicode_to_utf8(std::string_view bytes, std::endian byte_order) {
    if (bytes.size() % sizeof(Unit) != 0)
        return std::nullopt;
    std::basic_string<Unit> units;
    for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof(Unit))
        units.push_back(static_cast<Unit>(read_code_unit(bytes.substr(offset, sizeof(Unit)), byte_order)));

    std::string text;
    auto next = units.cbegin();
    while (next != units.cend()) {
        const utf::code_point character = utf::utf_traits<Unit>::decode(next, units.cend());
        if (!utf::is_valid_codepoint(character))
            return std::nullopt;
        utf::utf_traits<char>::encode(character, std::back_inserter(text));
    }
    return text;
}

/// Each byte of Latin-1 is the code point with the same number.
std::string latin1_xml_to_utf8(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes)
        utf::utf_traits<char>::encode(static_cast<unsigned char>(byte), std::back_inserter(text));
    return text;
}

} // namespace

std::optional<std::string> convert_to_utf8(std::string_view bytes, pugi::xml_encoding encoding) {
    switch (encoding) {
    case pugi::encoding_utf16_le:
        return unicode_to_utf8<char16_t>(bytes, std::endian::little);
    case pugi::encoding_utf16_be:
        return unicode_to_utf8<char16_t>(bytes, std::endian::big);
    case pugi::encoding_utf32_le:
        return unicode_to_utf8<char32_t>(bytes, std::endian::little);
    case pugi::encoding_utf32_be:
        return unicode_to_utf8<char32_t>(bytes, std::endian::big);
    case pugi::encoding_latin1:
        return latin1_xml_to_utf8(bytes);
    default:
        return std::nullopt;
    }
}

} // namespace wild
