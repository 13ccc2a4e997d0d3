// The rows of the .def files as values, from which the headers for C and for assembly are written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wild::generate {

struct Constant {
    std::string name; ///< As C and assembly spell it, such as WILD_MAX_DEPTH.
    std::int64_t value;
    std::string_view doc;
};

struct Member {
    std::string_view type; ///< As the .def file spells it, such as U16 or ReadHook.
    std::string_view name;
    std::size_t offset; ///< On the 68000.
    std::string_view doc;
};

struct Record {
    std::string_view name; ///< Without the prefix Wild.
    std::size_t size;      ///< On the 68000.
    std::string_view doc;
    std::vector<Member> members{};
};

/// What one generated header holds.
struct Tables {
    std::vector<Constant> constants;
    std::vector<Record> records;
};

/// The rows of layout.def, and the numbers of the types and tags of schema.def.
Tables loader_tables();

/// The rows of engine.def.
Tables engine_tables();

/// The messages of the loader's errors, in the order of their numbers from -1 down.
std::vector<std::string_view> error_messages();

/// The C type that a WILD_POINTER row gives to a member's type. Empty if that type has no such row.
std::string_view c_pointer_type(std::string_view type);

/// Spells a name as C spells a constant: both ViewBounds and view_bounds become VIEW_BOUNDS.
std::string upper_snake_case(std::string_view name);

} // namespace wild::generate
