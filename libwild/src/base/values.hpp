// The text of a field as a value. Each function throws a Problem for text that is not what it reads.
#pragma once

#include "base/source.hpp"

#include <wild/bytes.hpp>
#include <wild/kind.hpp>

#include <glm/vec3.hpp>

namespace wild {

/// A field's text and the language that it is written in: in WABL an empty number or a lone minus is 0.
struct Text {
    std::string_view value;
    Dialect dialect = Dialect::Xml;
};

/// `kind` is one of U8 to S32, and gives the range.
std::int64_t parse_integer(Text text, Kind kind);
double parse_real(Text text);
bool parse_bool(Text text);
/// $00RRGGBB.
std::uint32_t parse_color(Text text);
glm::ivec3 parse_vector(Text text, Kind part = Kind::S32);
glm::dvec3 parse_reals(Text text);
/// Refuses text that is not UTF-8 or holds a NUL.
std::string_view parse_string(Text text);
/// The position of the text among some words that spaces separate.
std::size_t parse_choice(Text text, std::string_view words);

/// The bytes of a value of any kind from U8 to String.
Bytes encode_value(Text text, Kind kind);

} // namespace wild
