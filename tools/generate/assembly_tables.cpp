// Writes constants and records as 68000 assembly. A record becomes a symbol for each member's offset, such as
// WILD_FILE_IMAGE, and one for its size, such as WILD_FILE_SIZEOF.
#include "tables.hpp"
#include "writers.hpp"

#include <fmt/core.h>

namespace wild::generate {
namespace {

/// Numbers that do not fit a byte are mostly tags and masks, which read best in hexadecimal.
std::string assembly_number(std::int64_t value) {
    if (value <= UINT8_MAX)
        return fmt::format("{}", value);
    return fmt::format("${:X}", value);
}

std::string assembly_offsets(const Record& record) {
    const std::string prefix = "WILD_" + upper_snake_case(record.name);
    std::string text = fmt::format("; Wild{}: {}.\n", record.name, record.doc);
    for (const Member& member : record.members)
        text +=
            fmt::format("{}_{}\tequ\t{}\t; {}.\n", prefix, upper_snake_case(member.name), member.offset, member.doc);
    text += fmt::format("{}_SIZEOF\tequ\t{}\n", prefix, record.size);
    return text;
}

std::string assembly_include(std::string_view summary, const Tables& tables) {
    std::string text = fmt::format("; {}\n; {}\n\n", summary, origin);
    for (const Constant& constant : tables.constants)
        text += fmt::format("{}\tequ\t{}\t; {}.\n", constant.name, assembly_number(constant.value), constant.doc);
    for (const Record& record : tables.records)
        text += "\n" + assembly_offsets(record);
    return text;
}

std::string messages_macro() {
    std::string text = "; Assembles the message of each error, from -1 down, as a list of strings that end in NUL.\n"
                       "wild_messages\tmacro\n";
    for (const std::string_view message : error_messages())
        text += fmt::format("\tdc.b\t'{}',0\n", message);
    text += "\teven\n\tendm\n";
    return text;
}

} // namespace

std::string loader_assembly_tables() {
    const std::string_view summary = "The constants and records of the file format and the loader. See docs/loader.md.";
    return assembly_include(summary, loader_tables()) + "\n" + messages_macro();
}

std::string engine_assembly_tables() {
    return assembly_include("The constants and records of the engine. Part of wild_engine.i.", engine_tables());
}

} // namespace wild::generate
