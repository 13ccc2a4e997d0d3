// Decodes stored values by the kinds that the schema gives them, and formats them for people.
#include "analyse/dump/values.hpp"

#include "base/text.hpp"
#include "geometry/frame.hpp"

#include <map>

namespace wild {
namespace {

/// Returns an axis of a frame with three significant digits, as a multiple of the unit length.
std::string show_axis(const format::Vector& axis) {
    const glm::dvec3 direction = from_vector(axis) / stored_fixed_one;
    return fmt::format("{:.3g} {:.3g} {:.3g}", direction.x, direction.y, direction.z);
}

/// Returns a frame's origin, and its axes too unless they are the default ones.
std::string show_ref(const format::Ref& ref) {
    std::string origin = "at " + show_xyz(glm::ivec3(from_vector(ref.o)));
    if (from_ref(ref).axes == Frame().axes)
        return origin;
    return fmt::format("{}, i {}, j {}, k {}", origin, show_axis(ref.i), show_axis(ref.j), show_axis(ref.k));
}

std::string show_opaque_value(const Value& value, Tag tag) {
    if (const auto count = entry_count(tag, value.bytes.size()))
        return std::to_string(*count);
    const std::string_view place = value.bank == Bank::Chip ? " in chip memory" : "";
    return fmt::format("{} bytes{}", value.bytes.size(), place);
}

/// Turns a name such as "PositionKeys" into "position-keys".
std::string to_kebab_case(std::string_view name) {
    std::string result;
    for (const char letter : name) {
        const bool is_capital = letter != lower(letter);
        if (is_capital && !result.empty())
            result += '-';
        result += lower(letter);
    }
    return result;
}

} // namespace

DecodedValue decode_value(ByteSpan bytes, const FieldSpec* spec) {
    if (spec == nullptr)
        return OpaqueValue();
    const auto longs = records<format::S32>(bytes);
    switch (spec->kind) {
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
        return longs[0] / stored_fixed_one;
    case Kind::Color:
        return ColorValue{records<format::U32>(bytes)[0]};
    case Kind::String:
        return text_before_nul(as_text(bytes));
    case Kind::Vector:
    case Kind::Sphere:
    case Kind::Ref:
        return LongsValue(longs.begin(), longs.end());
    default:
        return OpaqueValue();
    }
}

const FieldSpec* field_of_type(const TypeSpec* type, Tag tag) {
    if (type == nullptr)
        return nullptr;
    return type->field(tag);
}

const FieldSpec* field_of_object(const Inspection& file, ObjectIndex object, Tag tag) {
    return field_of_type(file.schema.find(file.graph[object].type), tag);
}

bool is_source_declaration(const TypeSpec& type, const FieldSpec& field) {
    return field.declared && (type.is_game() || type.id == type::Sector);
}

std::string type_word(const Inspection& file, ObjectIndex object) {
    const TypeId id = file.graph[object].type;
    const TypeSpec* const type = file.schema.find(id);
    if (type == nullptr)
        return fmt::format("${:08X}", raw(id));
    return type->word;
}

std::string field_word(const FieldSpec* spec, Tag tag) {
    if (spec == nullptr)
        return fmt::format("${:08X}", raw(tag));
    // A field that only the compiler makes has no word in the source languages.
    if (spec->word.empty())
        return to_kebab_case(spec->symbol);
    return spec->word;
}

std::optional<std::size_t> entry_count(Tag tag, std::size_t bytes) {
    static const std::map<Tag, std::size_t> entry_sizes{
        {tag::Points, sizeof(format::Point)},
        {tag::Edges, sizeof(format::Edge)},
        {tag::Faces, sizeof(format::Face)},
        {tag::Corners, sizeof(format::Corner)},
        {tag::DetailPoints, sizeof(format::Point)},
        {tag::DetailEdges, sizeof(format::Edge)},
        {tag::DetailFaces, sizeof(format::Face)},
        {tag::DetailCorners, sizeof(format::Corner)},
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
    const auto found = entry_sizes.find(tag);
    if (found == entry_sizes.end())
        return std::nullopt;
    return bytes / found->second;
}

std::string show_count(std::size_t count, std::string_view noun) {
    const std::string_view plural_ending = count == 1 ? "" : "s";
    return fmt::format("{} {}{}", count, noun, plural_ending);
}

std::string show_id(ObjectId id) {
    return fmt::format("{:08X}", raw(id));
}

std::string show_color(std::uint32_t rgb) {
    return fmt::format("#{:06x}", rgb);
}

std::string show_packing(const Inspection& file) {
    if (file.packing.empty())
        return "not packed";
    return printable(file.packing);
}

std::string show_value(const Value& value, const FieldSpec* spec, Tag tag) {
    if (spec != nullptr && spec->kind == Kind::Ref)
        return show_ref(records<format::Ref>(value.bytes)[0]);

    const DecodedValue decoded = decode_value(value.bytes, spec);
    if (const auto* const flag = std::get_if<bool>(&decoded))
        return fmt::format("{}", *flag);
    if (const auto* const integer = std::get_if<std::int64_t>(&decoded))
        return tag == tag::Flags ? fmt::format("${:02X}", *integer) : std::to_string(*integer);
    if (const auto* const real = std::get_if<double>(&decoded))
        return fmt::format("{:.10g}", *real);
    if (const auto* const color = std::get_if<ColorValue>(&decoded))
        return show_color(color->rgb);
    if (const auto* const text = std::get_if<std::string_view>(&decoded))
        return fmt::format("\"{}\"", printable(*text));
    if (const auto* const longs = std::get_if<LongsValue>(&decoded))
        return fmt::format("{}", fmt::join(*longs, " "));
    return show_opaque_value(value, tag);
}

std::vector<std::string> show_fields(const Inspection& file, ObjectIndex object) {
    const Graph& graph = file.graph;
    std::vector<std::string> fields;
    for (const auto& [tag, value] : graph[object].attributes) {
        if (tag == tag::Name)
            continue;
        const FieldSpec* const spec = field_of_object(file, object, tag);
        fields.push_back(printable(field_word(spec, tag)) + " " + show_value(graph[value], spec, tag));
    }
    for (const auto& [tag, target] : graph[object].friends) {
        if (tag == tag::Parent && target == graph[object].parent)
            continue;
        const FieldSpec* const spec = field_of_object(file, object, tag);
        fields.push_back(printable(field_word(spec, tag)) + " -> " + printable(graph.path(target)));
    }
    return fields;
}

} // namespace wild
