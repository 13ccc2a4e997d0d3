// Parses the text of fields into numbers, colours, vectors and strings, and encodes those as a file stores them.
#include "base/values.hpp"

#include "base/text.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace wild {
namespace {

constexpr int hex_base = 16;
constexpr std::size_t bits_per_hex_digit = 4;
constexpr std::size_t long_size = sizeof(format::S32);
constexpr std::string_view vector_example = "0 -100 400";

bool is_signed(Kind kind) {
    return kind == Kind::S8 || kind == Kind::S16 || kind == Kind::S32;
}

/// Converts text with std::from_chars, to which `base` is passed on. Returns nothing unless all of the text is used.
template <class Number, class... Base>
std::optional<Number> convert_all(std::string_view text, Base... base) {
    const char* const begin = std::to_address(text.begin());
    const char* const end = begin + text.size();
    Number number{};
    const std::from_chars_result result = std::from_chars(begin, end, number, base...);
    if (result.ec != std::errc() || result.ptr != end)
        return std::nullopt;
    return number;
}

/// Returns the digits after `$` or `0x`, or nothing if the text has neither prefix.
std::optional<std::string_view> hex_digits(std::string_view text) {
    if (text.starts_with('$'))
        return text.substr(1);
    if (same_word(text.substr(0, 2), "0x"))
        return text.substr(2);
    return std::nullopt;
}

/// Converts a number in hex or decimal that has no sign.
std::optional<double> convert_magnitude(std::string_view text) {
    if (const auto digits = hex_digits(text)) {
        const auto value = convert_all<std::uint64_t>(*digits, hex_base);
        if (!value)
            return std::nullopt;
        return static_cast<double>(*value);
    }
    const auto value = convert_all<double>(text);
    if (!value || !std::isfinite(*value) || text.starts_with('-'))
        return std::nullopt;
    return value;
}

/// Converts a number that is to be stored as `kind`. For a signed kind, hex that is written to the full width of the
/// kind or of a long is two's complement, as in assembly: $FFFF is -1 in an s16, but 65535 in an s32.
std::optional<double> convert_number(std::string_view text, Kind kind) {
    if (text.starts_with('+'))
        return convert_magnitude(text.substr(1));
    if (text.starts_with('-')) {
        const auto magnitude = convert_magnitude(text.substr(1));
        if (!magnitude)
            return std::nullopt;
        return -*magnitude;
    }

    const auto magnitude = convert_magnitude(text);
    const auto digits = hex_digits(text);
    if (!magnitude || !digits || !is_signed(kind))
        return magnitude;

    const std::size_t bits = digits->size() * bits_per_hex_digit;
    const bool is_full_width = bits == 8 * kind_size(kind) || bits == 8 * long_size;
    if (!is_full_width)
        return magnitude;
    const double modulus = std::ldexp(1, static_cast<int>(bits));
    const bool has_sign_bit = *magnitude >= modulus / 2;
    return has_sign_bit ? *magnitude - modulus : *magnitude;
}

/// Parses any number as a double, which holds every 32-bit integer exactly. It does not check the range of `kind`.
double parse_number(Text text, Kind kind) {
    const std::string_view trimmed = trim(text.value);
    if (text.dialect == Dialect::Wabl && (trimmed.empty() || trimmed == "-"))
        return 0;
    // Most numbers are plain integers, which are much quicker to convert.
    if (const auto integer = convert_all<std::int32_t>(trimmed))
        return *integer;
    if (const auto number = convert_number(trimmed, kind))
        return *number;

    const bool has_comma = trimmed.find(',') != std::string_view::npos;
    const char* const fix =
        has_comma ? "write a fraction with a point, and no commas" : "write it like 120, -120, $78 or 0x78";
    throw Problem(fmt::format("{} is not a number", quote(trimmed)), fix);
}

/// Converts the digits of a colour that is written #RRGGBB or #RGB.
std::optional<std::uint32_t> convert_web_color(std::string_view digits) {
    const auto value = convert_all<std::uint32_t>(digits, hex_base);
    if (value && digits.size() == 6)
        return value;
    if (!value || digits.size() != 3)
        return std::nullopt;

    // Each digit is doubled, so #8a4 is #88aa44.
    const std::uint32_t red = (*value >> 8U & 0xfU) * 0x11;
    const std::uint32_t green = (*value >> 4U & 0xfU) * 0x11;
    const std::uint32_t blue = (*value & 0xfU) * 0x11;
    return red << 16U | green << 8U | blue;
}

/// Parses a colour that is written as a number. Returns nothing if the text is not written so, or is over 24 bits.
std::optional<std::uint32_t> parse_numeric_color(Text text) {
    constexpr std::int64_t white = 0xffffff;
    const std::string_view trimmed = trim(text.value);
    const auto digits = hex_digits(trimmed);

    // Amiga programmers write 12-bit colours as $RGB or $0RGB, so these could be meant either way.
    if (digits && (digits->size() == 3 || digits->size() == 4)) {
        const std::string_view rgb = digits->substr(digits->size() - 3);
        throw Problem(fmt::format("{} may be a 12-bit or a 24-bit colour", quote(trimmed)),
                      fmt::format("write #{} or ${:0>6}", printable(rgb), printable(*digits)));
    }

    const bool is_wabl_decimal =
        text.dialect == Dialect::Wabl && trimmed.find_first_not_of("-0123456789") == std::string_view::npos;
    if (!digits && !is_wabl_decimal && trimmed != "0")
        return std::nullopt;
    const std::int64_t color = parse_integer(text, Kind::U32);
    if (color > white)
        return std::nullopt;
    return static_cast<std::uint32_t>(color);
}

/// Splits a list that must have exactly `Count` numbers. `example` is shown to the user if it does not.
template <std::size_t Count>
std::array<Text, Count> split_components(Text text, std::string_view example) {
    std::array<Text, Count> components;
    std::string_view rest = text.value;
    for (Text& component : components) {
        component.value = take_item(rest);
        component.dialect = text.dialect;
    }
    const std::string_view surplus = take_item(rest);
    if (components.back().value.empty() || !surplus.empty()) {
        const std::size_t found = split_items(text.value).size();
        throw Problem(fmt::format("{} has {} numbers, not {}", quote(text.value), found, Count),
                      fmt::format("write it like '{}'", example));
    }
    return components;
}

/// Returns the low `size` bytes of a value, in big-endian order. `size` is at most 4.
Bytes encode_integer(std::int64_t value, std::size_t size) {
    const format::U32 big_endian = static_cast<std::uint32_t>(value);
    const ByteSpan bytes = bytes_of(big_endian).last(size);
    return {bytes.begin(), bytes.end()};
}

Bytes encode_longs(std::span<const Text> numbers) {
    Bytes bytes;
    for (const Text number : numbers)
        append(bytes, encode_integer(parse_integer(number, Kind::S32), long_size));
    return bytes;
}

Bytes encode_fixed(Text text) {
    constexpr double one_in_16_16 = 65536;
    const double fixed = std::round(parse_real(text) * one_in_16_16);
    if (fixed < INT32_MIN || fixed > INT32_MAX)
        throw Problem(fmt::format("{} is outside -32768 to 32767.99998", quote(text.value)));
    return encode_integer(static_cast<std::int64_t>(fixed), long_size);
}

Bytes encode_sphere(Text text) {
    const auto components = split_components<4>(text, "0 -100 400 2000");
    const Text radius = components.back();
    if (parse_integer(radius, Kind::S32) < 0)
        throw Problem(fmt::format("the radius {} is negative", quote(radius.value)));
    return encode_longs(components);
}

Bytes encode_string(Text text) {
    const ByteSpan characters = as_bytes(parse_string(text));
    Bytes bytes(characters.size() + 1); // The extra zero ends the string.
    std::ranges::copy(characters, bytes.begin());
    return bytes;
}

} // namespace

std::int64_t parse_integer(Text text, Kind kind) {
    const double number = parse_number(text, kind);

    const std::int64_t value_count = std::int64_t{1} << (8 * kind_size(kind));
    const std::int64_t lowest = is_signed(kind) ? -value_count / 2 : 0;
    const std::int64_t highest = lowest + value_count - 1;
    if (number < static_cast<double>(lowest) || number >= static_cast<double>(highest + 1))
        throw Problem(fmt::format("{} is outside {} to {}", quote(trim(text.value)), lowest, highest));

    const auto integer = static_cast<std::int64_t>(number);
    if (static_cast<double>(integer) != number)
        throw Problem(fmt::format("{} is not a whole number", quote(trim(text.value))),
                      "round it, or use smaller units");
    return integer;
}

double parse_real(Text text) {
    return parse_number(text, Kind::S32);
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
    const std::string_view trimmed = trim(text.value);
    std::optional<std::uint32_t> color;
    if (trimmed.starts_with('#'))
        color = convert_web_color(trimmed.substr(1));
    else
        color = parse_numeric_color(text);
    if (!color)
        throw Problem(fmt::format("{} is not a colour", quote(trimmed)), "write it like #88aa44, #8a4 or $88aa44");
    return *color;
}

glm::ivec3 parse_vector(Text text, Kind component_kind) {
    const auto [x, y, z] = split_components<3>(text, vector_example);
    return {parse_integer(x, component_kind), parse_integer(y, component_kind), parse_integer(z, component_kind)};
}

glm::dvec3 parse_reals(Text text) {
    const auto [x, y, z] = split_components<3>(text, "0 22.5 0");
    return {parse_real(x), parse_real(y), parse_real(z)};
}

std::string_view parse_string(Text text) {
    if (!is_utf8(text.value) || text.value.find('\0') != std::string_view::npos)
        throw Problem(fmt::format("{} is not UTF-8 text", quote(text.value)), "save the file as UTF-8");
    return text.value;
}

std::size_t parse_choice(Text text, std::string_view words) {
    const std::string_view word = trim(text.value);
    const std::vector<std::string_view> choices = split_items(words);
    Suggestion suggestion(word);
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (same_word(choices[i], word))
            return i;
        suggestion.consider(choices[i]);
    }
    throw Problem(fmt::format("{} is not one of: {}", quote(text.value), words), suggestion.fix());
}

Bytes encode_value(Text text, Kind kind) {
    switch (kind) {
    case Kind::Bool:
        return encode_integer(parse_bool(text) ? 1 : 0, kind_size(kind));
    case Kind::Fixed:
        return encode_fixed(text);
    case Kind::Color:
        return encode_integer(parse_color(text), kind_size(kind));
    case Kind::Vector:
        return encode_longs(split_components<3>(text, vector_example));
    case Kind::Sphere:
        return encode_sphere(text);
    case Kind::String:
        return encode_string(text);
    default:
        return encode_integer(parse_integer(text, kind), kind_size(kind));
    }
}

} // namespace wild
