// The kinds of value that a field can have.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace wild {

/// The data type of a field, which decides how its text is parsed and how its value is stored. A game may declare
/// fields of the kinds from U8 to Friend. The later kinds are only for built-in fields.
enum class Kind : std::uint8_t {
    U8,     ///< An unsigned 8-bit integer.
    S8,     ///< A signed 8-bit integer.
    U16,    ///< An unsigned 16-bit integer.
    S16,    ///< A signed 16-bit integer.
    U32,    ///< An unsigned 32-bit integer.
    S32,    ///< A signed 32-bit integer.
    Bool,   ///< A byte that is 0 or 1.
    Fixed,  ///< A 16.16 fixed-point number.
    Color,  ///< A colour, stored as $00RRGGBB.
    Vector, ///< Three 32-bit integers.
    Sphere, ///< Four 32-bit integers: the centre and the radius.
    String, ///< UTF-8 text, stored with a NUL after it.
    File,   ///< Written as a file name, and stored as that file's bytes.
    Friend, ///< A reference to another object.
    Real,   ///< A number that may have a fraction.
    Reals,  ///< Three numbers that may have fractions.
    Path,   ///< The dotted path of another element of the source, such as a point.
    Ref,    ///< A frame of reference: an origin and three axes.
    Colors, ///< A list of colours.
    Array,  ///< An array of records whose layout depends on the field.
};

/// Returns the kind's name as sources and messages spell it, such as "u16".
std::string_view kind_name(Kind kind);

/// Returns the size in bytes of a stored value, or 0 if the kind has no fixed size.
std::size_t kind_size(Kind kind);

/// Returns the kind with exactly this name, if it is one that a game may declare.
std::optional<Kind> declarable_kind(std::string_view name);

} // namespace wild
