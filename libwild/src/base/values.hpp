// Parses the text of a field into a value. Each function throws a Problem if the text is not a value of its kind.
#pragma once

#include "base/source.hpp"

#include <wild/bytes.hpp>
#include <wild/kind.hpp>

#include <glm/vec3.hpp>

namespace wild {

/// A field's text and the language that it is written in. The language matters because WABL reads an empty number or a
/// lone minus sign as 0, and allows colours in decimal.
struct Text {
    std::string_view value;
    Dialect dialect = Dialect::Xml;
};

/// Parses a whole number in decimal, or in hex after `$` or `0x`. `kind` is one of U8 to S32, and gives the range.
std::int64_t parse_integer(Text text, Kind kind);

/// Parses a finite number, which may have a fraction and an exponent.
double parse_real(Text text);

/// Parses true, yes, 1, false, no or 0, in any letter case.
bool parse_bool(Text text);

/// Parses a colour such as #88aa44, #8a4 or $88aa44 into the form $00RRGGBB.
std::uint32_t parse_color(Text text);

/// Parses three whole numbers, each within the range of `component_kind`.
glm::ivec3 parse_vector(Text text, Kind component_kind = Kind::S32);

/// Parses three numbers that may have fractions.
glm::dvec3 parse_reals(Text text);

/// Returns the text as it is, after checking that it is UTF-8 and holds no NUL.
std::string_view parse_string(Text text);

/// Returns the index of the text among `words`, which are separated by spaces. Letter case is ignored.
std::size_t parse_choice(Text text, std::string_view words);

/// Parses a value of any kind from U8 to String, and returns the bytes that a file stores for it.
Bytes encode_value(Text text, Kind kind);

} // namespace wild
