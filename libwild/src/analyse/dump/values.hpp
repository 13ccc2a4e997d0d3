// Interprets an object's stored types, tags and values with the schema, and turns them into text for the dumps.
#pragma once

#include <wild/dump.hpp>

#include <fmt/format.h>

#include <variant>

namespace wild {

/// The number 1 in the format's 16.16 fixed point.
inline constexpr double stored_fixed_one = 65536.0;

/// Stands for an array, a file or a value of unknown kind. The dumps show only the size of such a value.
struct OpaqueValue {};

/// A colour as $00RRGGBB.
struct ColorValue {
    std::uint32_t rgb;
};

/// The longs of a vector, a sphere or a ref.
using LongsValue = std::vector<std::int32_t>;

/// A stored value as the C++ type that suits its kind. A string points into the bytes that it was decoded from.
using DecodedValue = std::variant<OpaqueValue, bool, std::int64_t, double, ColorValue, std::string_view, LongsValue>;

/// Decodes the value of a field, which is opaque if `spec` is null. The size of `bytes` must suit the field's kind,
/// as `inspect` has checked.
DecodedValue decode_value(ByteSpan bytes, const FieldSpec* spec);

/// Returns a type's field with this tag. Returns null if it has none, or if `type` is null.
const FieldSpec* field_of_type(const TypeSpec* type, Tag tag);

/// Returns the field with this tag of an object's type. Returns null if the file does not declare the type or the tag.
const FieldSpec* field_of_object(const Inspection& file, ObjectIndex object, Tag tag);

/// Returns whether a field stands for a declaration in the scene's source. A custom property is declared once but
/// given to sectors, lights and cameras alike, so only the sector's copy counts.
bool is_source_declaration(const TypeSpec& type, const FieldSpec& field);

/// Returns the word for an object's type, or the type's number in hex if the file does not declare it.
std::string type_word(const Inspection& file, ObjectIndex object);

/// Returns the word for a field, or its tag in hex if `spec` is null.
std::string field_word(const FieldSpec* spec, Tag tag);

/// Returns how many entries an array of `bytes` bytes has, or nothing if the tag is not that of a known array.
std::optional<std::size_t> entry_count(Tag tag, std::size_t bytes);

/// Returns text such as "1 face" or "2 faces".
std::string show_count(std::size_t count, std::string_view noun);

/// Returns an ID as eight hex digits.
std::string show_id(ObjectId id);

/// Returns a colour as "#rrggbb".
std::string show_color(std::uint32_t rgb);

/// Returns the three coordinates of a vector, with spaces between them.
template <class Vector>
std::string show_xyz(const Vector& vector) {
    return fmt::format("{} {} {}", vector.x, vector.y, vector.z);
}

/// Returns the name of the file's packing method, or "not packed".
std::string show_packing(const Inspection& file);

/// Returns a value as short text for people. An array shows as its number of entries, or else of bytes.
std::string show_value(const Value& value, const FieldSpec* spec, Tag tag);

/// Returns the word and the value of each attribute and friend of an object. The name is left out, and so is a Parent
/// friend that only repeats the object's place in the tree.
std::vector<std::string> show_fields(const Inspection& file, ObjectIndex object);

} // namespace wild
