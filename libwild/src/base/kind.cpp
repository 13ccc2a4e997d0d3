#include <wild/format/format.hpp>
#include <wild/kind.hpp>

#include <array>

namespace wild {

namespace {

struct KindRow {
    std::string_view name;
    std::size_t size;
};

constexpr std::array<KindRow, raw(Kind::Array) + 1> kinds{{
    {"u8", 1},
    {"s8", 1},
    {"u16", 2},
    {"s16", 2},
    {"u32", 4},
    {"s32", 4},
    {"bool", 1},
    {"fixed", 4},
    {"color", 4},
    {"vector", sizeof(format::Vector)},
    {"sphere", sizeof(format::Sphere)},
    {"string", 0},
    {"file", 0},
    {"friend", 0},
    {"number", 0},
    {"3 numbers", 0},
    {"path", 0},
    {"ref", sizeof(format::Ref)},
    {"colors", 0},
    {"array", 0},
}};

} // namespace

std::string_view kind_name(Kind kind) {
    return kinds.at(raw(kind)).name;
}

std::size_t kind_size(Kind kind) {
    return kinds.at(raw(kind)).size;
}

std::optional<Kind> declarable_kind(std::string_view name) {
    for (std::uint8_t number = 0; number <= raw(Kind::Friend); ++number)
        if (kinds.at(number).name == name)
            return static_cast<Kind>(number);
    return std::nullopt;
}

} // namespace wild
