// What the schema knows of a stored object's types, tags and values.
#pragma once

#include <wild/dump.hpp>

#include <variant>

namespace wild {

/// Bytes with no more meaning than their count.
struct Opaque {};
struct ColorValue {
    std::uint32_t rgb;
};

using Decoded =
    std::variant<Opaque, bool, std::int64_t, double, ColorValue, std::string_view, std::vector<std::int32_t>>;

/// The size of `bytes` must fit the kind, as `inspect` has checked.
Decoded decode_value(ByteSpan bytes, const FieldSpec* spec);

/// Null for a type or a tag that the file does not declare.
const FieldSpec* spec_of(const Inspection& file, ObjectIndex object, Tag tag);

/// The word, or the number in hex if there is none.
std::string type_word(const Inspection& file, ObjectIndex object);
std::string field_word(const FieldSpec* spec, Tag tag);

/// How many entries an array has, if its tag says how large one is.
std::optional<std::size_t> entry_count(Tag tag, std::size_t bytes);

/// Such as "1 face" or "2 faces".
std::string counted(std::size_t count, std::string_view noun);
std::string show_value(const Value& value, const FieldSpec* spec, Tag tag);
/// Each attribute and friend but the name, and a parent that only repeats the nesting.
std::vector<std::string> show_fields(const Inspection& file, ObjectIndex object);

} // namespace wild
