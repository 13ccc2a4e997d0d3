// Reads the .def files by the X macro method: it defines the macro of a kind of row, and then includes the file.
#include "tables.hpp"

#include <wild/format/format.hpp>

#include <cctype>
#include <map>

namespace wild::generate {
namespace {

/// The engine's records as they are on the 68000, where a pointer has 32 bits and nothing is padded. format.hpp has
/// the same for the loader's records.
namespace engine_layout {
using namespace format;
#define WILD_POINTER(name, c_type) using name = U32;
#define WILD_RECORD(name, doc) struct name {
#define WILD_MEMBER(type, name, doc) type name;
#define WILD_END(name)                                                                                                 \
    }                                                                                                                  \
    ;
#include <engine.def>
} // namespace engine_layout

/// `group` is what stands between WILD_ and the name, such as ATTR_.
void add_constant(Tables& tables, std::string_view group, std::string_view name, std::int64_t value,
                  std::string_view doc) {
    const std::string full_name = "WILD_" + std::string(group) + upper_snake_case(name);
    tables.constants.push_back({.name = full_name, .value = value, .doc = doc});
}

/// A type whose number is 0 is only a word of the source languages, so it gets no constant.
void add_type(Tables& tables, std::string_view name, std::int64_t number, std::string_view doc) {
    if (number != 0)
        add_constant(tables, "TYPE_", name, number, doc);
}

void add_record(Tables& tables, std::string_view name, std::size_t size, std::string_view doc) {
    tables.records.push_back({.name = name, .size = size, .doc = doc});
}

/// Adds a member to the record that was added last.
void add_member(Tables& tables, std::string_view type, std::string_view name, std::size_t offset,
                std::string_view doc) {
    tables.records.back().members.push_back({.type = type, .name = name, .offset = offset, .doc = doc});
}

} // namespace

// A record's rows become a block, in which `Layout` is the struct that tells the members' offsets.
#define WILD_OPEN_RECORD(Struct, name, doc)                                                                            \
    {                                                                                                                  \
        using Layout = Struct;                                                                                         \
        add_record(tables, name, sizeof(Layout), doc);

Tables loader_tables() {
    Tables tables;
#define WILD_CONSTANT(name, value, doc) add_constant(tables, "", #name, value, doc);
#define WILD_STATUS(name, value, message) add_constant(tables, "", #name, value, message);
#define WILD_RECORD(name, doc) WILD_OPEN_RECORD(format::name, #name, doc)
#define WILD_MEMBER(type, name, doc) add_member(tables, #type, #name, offsetof(Layout, name), doc);
#define WILD_END(name) }
#include <wild/format/layout.def>

#define WILD_TYPE(name, number, holds, doc) add_type(tables, #name, number, doc);
#define WILD_ATTRIBUTE(name, tag, owners, word, kind, fallback, doc) add_constant(tables, "ATTR_", #name, tag, doc);
#define WILD_FRIEND(name, tag, owners, word, targets, doc) add_constant(tables, "FRIEND_", #name, tag, doc);
#include <wild/format/schema.def>
    return tables;
}

Tables engine_tables() {
    Tables tables;
#define WILD_CONSTANT(name, value, doc) add_constant(tables, "", #name, value, doc);
#define WILD_RECORD(name, doc) WILD_OPEN_RECORD(engine_layout::name, #name, doc)
#define WILD_MEMBER(type, name, doc) add_member(tables, #type, #name, offsetof(Layout, name), doc);
#define WILD_END(name) }
#include <engine.def>
    return tables;
}

std::vector<std::string_view> error_messages() {
    std::vector<std::string_view> messages;
    const auto add_if_error = [&messages](int status, std::string_view message) {
        if (status < 0)
            messages.push_back(message);
    };
#define WILD_STATUS(name, value, message) add_if_error(value, message);
#include <wild/format/layout.def>
    return messages;
}

std::string_view c_pointer_type(std::string_view type) {
    static const std::map<std::string_view, std::string_view> c_types{
#define WILD_POINTER(name, c_type) {#name, c_type},
#include <wild/format/layout.def>
#define WILD_POINTER(name, c_type) {#name, c_type},
#include <engine.def>
    };
    const auto found = c_types.find(type);
    if (found == c_types.end())
        return {};
    return found->second;
}

std::string upper_snake_case(std::string_view name) {
    std::string result;
    for (const char letter : name) {
        const bool starts_a_word = std::isupper(letter) != 0;
        if (starts_a_word && !result.empty())
            result += '_';
        result += static_cast<char>(std::toupper(letter));
    }
    return result;
}

} // namespace wild::generate
