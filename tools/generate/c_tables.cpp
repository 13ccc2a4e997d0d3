// Writes constants and records as C89, for the hand-written wild.h and wild_engine.h to include.
#include "tables.hpp"
#include "writers.hpp"

#include <wild/format/format.hpp>

#include <fmt/core.h>

namespace wild::generate {
namespace {

std::string c_number(std::int64_t value) {
    if (value < 0)
        return fmt::format("({})", value);
    // Some Amiga compilers have an int of 16 bits.
    if (value <= INT16_MAX)
        return fmt::format("{}", value);
    return fmt::format("0x{:X}UL", value);
}

/// A member's declaration, without its semicolon.
std::string c_declaration(const Member& member) {
    if (member.type == "Private")
        return fmt::format("WildU32 {}[{}]", member.name, std::tuple_size_v<format::Private>);
    const std::string_view pointer = c_pointer_type(member.type);
    if (pointer.empty())
        return fmt::format("Wild{} {}", member.type, member.name);
    if (pointer.ends_with('*'))
        return fmt::format("{}{}", pointer, member.name);
    return fmt::format("{} {}", pointer, member.name);
}

std::string c_struct(const Record& record) {
    std::string text = fmt::format("/* {}. */\ntypedef struct Wild{} {{\n", record.doc, record.name);
    for (const Member& member : record.members)
        text += fmt::format("    {}; /* {}. */\n", c_declaration(member), member.doc);
    text += fmt::format("}} Wild{};\n", record.name);
    return text;
}

/// What differs between the two headers, besides their tables.
struct CHeader {
    std::string_view summary;
    std::string_view guard;
    std::string_view types_header; ///< The hand-written header of the types that the records use.
};

std::string c_header(const CHeader& header, const Tables& tables) {
    std::string text = fmt::format("/* {}\n   {} */\n", header.summary, origin);
    text += fmt::format("#ifndef {0}\n#define {0}\n\n#include \"{1}\"\n\n", header.guard, header.types_header);
    for (const Constant& constant : tables.constants)
        text += fmt::format("#define {} {} /* {}. */\n", constant.name, c_number(constant.value), constant.doc);
    for (const Record& record : tables.records)
        text += "\n" + c_struct(record);
    text += "\n#endif\n";
    return text;
}

} // namespace

std::string loader_c_tables() {
    const CHeader header{.summary = "The constants and records of the file format and the loader. Part of wild.h.",
                         .guard = "WILD_TABLES_H",
                         .types_header = "wild_types.h"};
    return c_header(header, loader_tables());
}

std::string engine_c_tables() {
    const CHeader header{.summary = "The constants and records of the engine. Part of wild_engine.h.",
                         .guard = "WILD_ENGINE_TABLES_H",
                         .types_header = "wild_engine_types.h"};
    return c_header(header, engine_tables());
}

} // namespace wild::generate
