// The kinds of value that a field can have.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace wild {

/// What a field's text means. A game's fields may be of the kinds up to File, or friends.
enum class Kind : std::uint8_t {
    U8,
    S8,
    U16,
    S16,
    U32,
    S32,
    Bool,
    Fixed,
    Color,
    Vector,
    Sphere,
    String,
    File,
    Friend,
    Real,
    Reals,
    Path,
    Ref,
    Colors,
    Array,
};

std::string_view kind_name(Kind kind);
/// The bytes of a stored value, or 0 if they vary.
std::size_t kind_size(Kind kind);
/// The kind with this name, if it is one that a game may declare.
std::optional<Kind> declarable_kind(std::string_view name);

} // namespace wild
