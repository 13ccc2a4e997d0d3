// The table of the kinds of value, with the name and stored size of each.
#include <wild/format/format.hpp>
#include <wild/kind.hpp>

#include <algorithm>
#include <array>

namespace wild {
namespace {

struct KindRow {
    Kind kind;
    std::string_view name;
    std::size_t size;
};

constexpr std::size_t no_fixed_size = 0;
constexpr Kind last_declarable_kind = Kind::Friend;

constexpr std::array<KindRow, raw(Kind::Array) + 1> kind_rows{{
    {Kind::U8, "u8", 1},
    {Kind::S8, "s8", 1},
    {Kind::U16, "u16", 2},
    {Kind::S16, "s16", 2},
    {Kind::U32, "u32", 4},
    {Kind::S32, "s32", 4},
    {Kind::Bool, "bool", 1},
    {Kind::Fixed, "fixed", 4},
    {Kind::Color, "color", 4},
    {Kind::Vector, "vector", sizeof(format::Vector)},
    {Kind::Sphere, "sphere", sizeof(format::Sphere)},
    {Kind::String, "string", no_fixed_size},
    {Kind::File, "file", no_fixed_size},
    {Kind::Friend, "friend", no_fixed_size},
    {Kind::Real, "number", no_fixed_size},
    {Kind::Reals, "3 numbers", no_fixed_size},
    {Kind::Path, "path", no_fixed_size},
    {Kind::Ref, "ref", sizeof(format::Ref)},
    {Kind::Colors, "colors", no_fixed_size},
    {Kind::Array, "array", no_fixed_size},
}};
static_assert(std::ranges::is_sorted(kind_rows, {}, &KindRow::kind), "The table is indexed by Kind.");

} // namespace

std::string_view kind_name(Kind kind) {
    return kind_rows.at(raw(kind)).name;
}

std::size_t kind_size(Kind kind) {
    return kind_rows.at(raw(kind)).size;
}

std::optional<Kind> declarable_kind(std::string_view name) {
    for (const KindRow& row : kind_rows) {
        if (row.kind <= last_declarable_kind && row.name == name)
            return row.kind;
    }
    return std::nullopt;
}

} // namespace wild
