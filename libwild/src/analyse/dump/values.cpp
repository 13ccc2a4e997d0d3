#include "analyse/dump/values.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <map>

namespace wild {
namespace {

/// A frame as a source would give it, without what is as by default.
std::string show_ref(std::span<const std::int32_t> longs) {
    std::string text = fmt::format("at {}", fmt::join(longs.first(3), " "));
    if (!std::ranges::equal(longs.subspan(3), std::array{65536, 0, 0, 0, 65536, 0, 0, 0, 65536}))
        for (std::size_t axis = 0; axis < 3; ++axis)
            text += fmt::format(", {} {:.3g} {:.3g} {:.3g}", "ijk"[axis], longs[3 * axis + 3] / 65536.0,
                                longs[3 * axis + 4] / 65536.0, longs[3 * axis + 5] / 65536.0);
    return text;
}

} // namespace

Decoded decode_value(ByteSpan bytes, const FieldSpec* spec) {
    const auto longs = records<format::S32>(bytes);
    switch (spec != nullptr ? spec->kind : Kind::Array) {
    case Kind::U8:
        return std::int64_t{bytes[0]};
    case Kind::S8:
        return std::int64_t{static_cast<std::int8_t>(bytes[0])};
    case Kind::U16:
        return std::int64_t{records<format::U16>(bytes)[0]};
    case Kind::S16:
        return std::int64_t{records<format::S16>(bytes)[0]};
    case Kind::U32:
        return std::int64_t{records<format::U32>(bytes)[0]};
    case Kind::S32:
        return std::int64_t{longs[0]};
    case Kind::Bool:
        return bytes[0] != 0;
    case Kind::Fixed:
        return longs[0] / 65536.0;
    case Kind::Color:
        return ColorValue{records<format::U32>(bytes)[0]};
    case Kind::String:
        return as_text(bytes).substr(0, as_text(bytes).find('\0'));
    case Kind::Vector:
    case Kind::Sphere:
    case Kind::Ref:
        return std::vector<std::int32_t>(longs.begin(), longs.end());
    default:
        return Opaque();
    }
}

const FieldSpec* spec_of(const Inspection& file, ObjectIndex object, Tag tag) {
    const TypeSpec* type = file.schema.find(file.graph[object].type);
    return type != nullptr ? type->field(tag) : nullptr;
}

std::string type_word(const Inspection& file, ObjectIndex object) {
    const TypeSpec* type = file.schema.find(file.graph[object].type);
    return type != nullptr ? type->word : fmt::format("${:08X}", raw(file.graph[object].type));
}

std::string field_word(const FieldSpec* spec, Tag tag) {
    if (spec == nullptr)
        return fmt::format("${:08X}", raw(tag));
    if (!spec->word.empty())
        return spec->word;
    std::string word;
    for (const char c : spec->symbol)
        word += c != lower(c) && !word.empty() ? std::string{'-', lower(c)} : std::string{lower(c)};
    return word;
}

std::optional<std::size_t> entry_count(Tag tag, std::size_t bytes) {
    static const std::map<Tag, std::size_t> sizes{
        {tag::Points, sizeof(format::Point)},
        {tag::Edges, sizeof(format::Edge)},
        {tag::Faces, sizeof(format::Face)},
        {tag::Corners, sizeof(format::Corner)},
        {tag::Colors, sizeof(format::U32)},
        {tag::Palette, sizeof(format::U32)},
        {tag::Branches, sizeof(format::Branch)},
        {tag::Statics, sizeof(format::Static)},
        {tag::Planes, sizeof(format::Plane)},
        {tag::Shades, format::shade_levels},
        {tag::Needs, sizeof(format::Needs)},
        {tag::Heights, sizeof(format::S16)},
        {tag::Reaches, sizeof(format::U16)},
        {tag::Bands, sizeof(format::S16)},
        {tag::Commands, sizeof(format::Command)},
        {tag::PositionKeys, sizeof(format::PositionKey)},
        {tag::RotationKeys, sizeof(format::RotationKey)},
    };
    const auto found = sizes.find(tag);
    return found != sizes.end() ? std::optional(bytes / found->second) : std::nullopt;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string show_value(const Value& value, const FieldSpec* spec, Tag tag) {
    const Decoded decoded = decode_value(value.bytes, spec);
    if (const auto* flag = std::get_if<bool>(&decoded))
        return fmt::format("{}", *flag);
    if (const auto* integer = std::get_if<std::int64_t>(&decoded))
        return tag == tag::Flags ? fmt::format("${:02X}", *integer) : fmt::format("{}", *integer);
    if (const auto* real = std::get_if<double>(&decoded))
        return fmt::format("{:.10g}", *real);
    if (const auto* color = std::get_if<ColorValue>(&decoded))
        return fmt::format("#{:06x}", color->rgb);
    if (const auto* text = std::get_if<std::string_view>(&decoded))
        return fmt::format("\"{}\"", printable(*text));
    if (const auto* longs = std::get_if<std::vector<std::int32_t>>(&decoded))
        return spec->kind == Kind::Ref ? show_ref(*longs) : fmt::format("{}", fmt::join(*longs, " "));
    if (const auto count = entry_count(tag, value.bytes.size()))
        return fmt::format("{}", *count);
    return fmt::format("{} bytes{}", value.bytes.size(), value.bank == Bank::Chip ? " in chip memory" : "");
}

std::vector<std::string> show_fields(const Inspection& file, ObjectIndex index) {
    const Object& object = file.graph[index];
    std::vector<std::string> fields;
    const auto word = [&](Tag tag) { return printable(field_word(spec_of(file, index, tag), tag)); };
    for (const auto& [tag, value] : object.attributes)
        if (tag != tag::Name)
            fields.push_back(word(tag) + " " + show_value(file.graph[value], spec_of(file, index, tag), tag));
    for (const auto& [tag, target] : object.friends)
        if (tag != tag::Parent || target != object.parent)
            fields.push_back(word(tag) + " -> " + printable(file.graph.path(target)));
    return fields;
}

} // namespace wild
