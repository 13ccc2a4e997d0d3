#include "base/values.hpp"

#include "base/text.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace wild {
namespace {

bool is_signed(Kind kind) {
    return kind == Kind::S8 || kind == Kind::S16 || kind == Kind::S32;
}

template <class Number, class... Base>
std::errc read_whole(std::string_view text, Number& number, Base... base) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base...);
    return end == text.end() ? error : std::errc::invalid_argument;
}

/// The digits after `$` or `0x`, if the text starts so.
std::optional<std::string_view> hex_digits(std::string_view text) {
    if (text.starts_with('$'))
        return text.substr(1);
    if (same_word(text.substr(0, 2), "0x"))
        return text.substr(2);
    return std::nullopt;
}

/// Any number, as a double, which holds every 32-bit one exactly. Hex of `bytes` or 4 bytes is two's complement.
double read_number(Text text, std::size_t signed_bytes) {
    const std::string_view whole = trim(text.value);
    if (text.dialect == Dialect::Wabl && (whole.empty() || whole == "-"))
        return 0;
    if (std::int32_t plain = 0; read_whole(whole, plain) == std::errc())
        return plain;
    const double sign = whole.starts_with('-') ? -1 : 1;
    const bool has_sign = whole.starts_with('-') || whole.starts_with('+');
    const std::string_view digits = whole.substr(has_sign ? 1 : 0);
    if (const auto hex = hex_digits(digits)) {
        if (std::uint64_t bits = 0; read_whole(*hex, bits, 16) == std::errc()) {
            const bool wraps = !has_sign && signed_bytes != 0 && (hex->size() == 8 || hex->size() == 2 * signed_bytes);
            const bool negative = wraps && bits >> (4 * hex->size() - 1) != 0;
            return sign * static_cast<double>(bits) - (negative ? std::ldexp(1, static_cast<int>(4 * hex->size())) : 0);
        }
    } else if (double real = 0; read_whole(digits, real) == std::errc() && std::isfinite(real) && digits[0] != '-') {
        return sign * real;
    }
    throw Problem(fmt::format("{} is not a number", quote(whole)), whole.find(',') != std::string_view::npos
                                                                       ? "write a fraction with a point, and no commas"
                                                                       : "write it like 120, -120, $78 or 0x78");
}

template <std::size_t Count>
std::array<Text, Count> parts(Text text, std::string_view example) {
    std::array<Text, Count> result;
    std::string_view rest = text.value;
    for (Text& part : result)
        part = {take_item(rest), text.dialect};
    if (result.back().value.empty() || !take_item(rest).empty())
        throw Problem(
            fmt::format("{} has {} numbers, not {}", quote(text.value), split_items(text.value).size(), Count),
            fmt::format("write it like '{}'", example));
    return result;
}

Bytes big_endian(std::int64_t value, std::size_t size) {
    const format::U32 whole = static_cast<std::uint32_t>(value);
    const ByteSpan bytes = bytes_of(whole).last(size);
    return {bytes.begin(), bytes.end()};
}

Bytes encode_longs(std::span<const Text> texts) {
    Bytes bytes;
    for (const Text text : texts)
        append(bytes, big_endian(parse_integer(text, Kind::S32), 4));
    return bytes;
}

} // namespace

std::int64_t parse_integer(Text text, Kind kind) {
    const std::size_t size = kind_size(kind);
    const double number = read_number(text, is_signed(kind) ? size : 0);
    const std::int64_t span = std::int64_t{1} << (8 * size);
    const std::int64_t lowest = is_signed(kind) ? -span / 2 : 0;
    if (number < static_cast<double>(lowest) || number >= static_cast<double>(lowest + span))
        throw Problem(fmt::format("{} is outside {} to {}", quote(trim(text.value)), lowest, lowest + span - 1));
    const auto whole = static_cast<std::int64_t>(number);
    if (static_cast<double>(whole) != number)
        throw Problem(fmt::format("{} is not a whole number", quote(trim(text.value))),
                      "round it, or use smaller units");
    return whole;
}

double parse_real(Text text) {
    return read_number(text, 4);
}

bool parse_bool(Text text) {
    const std::string word = lower(trim(text.value));
    if (word == "true" || word == "yes" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "0")
        return false;
    throw Problem(fmt::format("{} is neither true nor false", quote(text.value)));
}

std::uint32_t parse_color(Text text) {
    const std::string_view whole = trim(text.value);
    const auto hex = hex_digits(whole);
    std::uint32_t color = 0;
    if (whole.starts_with('#') && read_whole(whole.substr(1), color, 16) == std::errc()) {
        if (whole.size() == 7)
            return color;
        if (whole.size() == 4)
            return ((color & 0xf00U) << 8U | (color & 0xf0U) << 4U | (color & 0xfU)) * 0x11;
    } else if (hex && (hex->size() == 3 || hex->size() == 4)) {
        throw Problem(fmt::format("{} may be a 12-bit or a 24-bit colour", quote(whole)),
                      fmt::format("write #{} or ${:0>6}", printable(hex->substr(hex->size() - 3)), printable(*hex)));
    } else if (hex || whole == "0" ||
               (text.dialect == Dialect::Wabl && whole.find_first_not_of("-0123456789") == std::string_view::npos)) {
        if (color = static_cast<std::uint32_t>(parse_integer(text, Kind::U32)); color <= 0xffffff)
            return color;
    }
    throw Problem(fmt::format("{} is not a colour", quote(whole)), "write it like #88aa44, #8a4 or $88aa44");
}

glm::ivec3 parse_vector(Text text, Kind part) {
    const auto [x, y, z] = parts<3>(text, "0 -100 400");
    return {parse_integer(x, part), parse_integer(y, part), parse_integer(z, part)};
}

glm::dvec3 parse_reals(Text text) {
    const auto [x, y, z] = parts<3>(text, "0 22.5 0");
    return {parse_real(x), parse_real(y), parse_real(z)};
}

std::string_view parse_string(Text text) {
    if (!is_utf8(text.value) || text.value.find('\0') != std::string_view::npos)
        throw Problem(fmt::format("{} is not UTF-8 text", quote(text.value)), "save the file as UTF-8");
    return text.value;
}

std::size_t parse_choice(Text text, std::string_view words) {
    const auto choices = split_items(words);
    Suggestion suggestion(trim(text.value));
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (same_word(choices[i], trim(text.value)))
            return i;
        suggestion.consider(choices[i]);
    }
    throw Problem(fmt::format("{} is not one of: {}", quote(text.value), words), suggestion.fix());
}

Bytes encode_value(Text text, Kind kind) {
    switch (kind) {
    case Kind::Bool:
        return big_endian(parse_bool(text) ? 1 : 0, 1);
    case Kind::Fixed: {
        const double fixed = std::round(parse_real(text) * 65536);
        if (fixed < INT32_MIN || fixed > INT32_MAX)
            throw Problem(fmt::format("{} is outside -32768 to 32767.99998", quote(text.value)));
        return big_endian(static_cast<std::int64_t>(fixed), 4);
    }
    case Kind::Color:
        return big_endian(parse_color(text), 4);
    case Kind::Vector:
        return encode_longs(parts<3>(text, "0 -100 400"));
    case Kind::Sphere: {
        const auto numbers = parts<4>(text, "0 -100 400 2000");
        if (parse_integer(numbers[3], Kind::S32) < 0)
            throw Problem(fmt::format("the radius {} is negative", quote(numbers[3].value)));
        return encode_longs(numbers);
    }
    case Kind::String: {
        const ByteSpan letters = as_bytes(parse_string(text));
        Bytes bytes(letters.size() + 1);
        std::ranges::copy(letters, bytes.begin());
        return bytes;
    }
    default:
        return big_endian(parse_integer(text, kind), kind_size(kind));
    }
}

} // namespace wild
