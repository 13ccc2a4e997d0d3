// Prints the files that are made from schema.def and layout.def: wild.h, wild.i, vocabulary.md or wild.xsd.
#include "engine_api.hpp"

#include <wild/schema.hpp>

#include <fmt/core.h>

#include <cctype>
#include <map>
#include <regex>

namespace {

using namespace wild;

struct Constant {
    std::string name;
    std::int64_t value;
    std::string doc;
};

struct Member {
    std::string_view type, name, doc;
    std::size_t offset;
};

struct Record {
    std::string_view name, doc;
    std::size_t size;
    std::vector<Member> members;
};

/// ViewBounds and view_bounds both become VIEW_BOUNDS.
std::string shout(std::string_view name) {
    std::string result;
    for (const char c : name) {
        if (std::isupper(c) != 0 && !result.empty())
            result += '_';
        result += static_cast<char>(std::toupper(c));
    }
    return result;
}

std::vector<Constant> constants() {
    std::vector<Constant> all;
    const auto add = [&](std::string_view prefix, std::string_view name, std::int64_t value, const char* doc) {
        all.push_back({fmt::format("WILD_{}{}", prefix, shout(name)), value, doc});
    };
#define WILD_CONSTANT(name, value, doc) add("", #name, value, doc);
#define WILD_STATUS(name, value, message) add("", #name, value, message);
#include <wild/format/layout.def>
#define WILD_TYPE(name, number, holds, doc) add("TYPE_", #name, number, doc);
#define WILD_ATTRIBUTE(name, tag, owners, word, kind, fallback, doc) add("ATTR_", #name, tag, doc);
#define WILD_FRIEND(name, tag, owners, word, targets, doc) add("FRIEND_", #name, tag, doc);
#include <wild/format/schema.def>
    std::erase_if(all, [](const Constant& c) { return c.name.starts_with("WILD_TYPE_") && c.value == 0; });
    return all;
}

std::vector<Record> records() {
    std::vector<Record> all;
#define WILD_RECORD(name, doc)                                                                                         \
    {                                                                                                                  \
        using Current = format::name;                                                                                  \
        all.push_back({#name, doc, sizeof(Current), {}});
#define WILD_MEMBER(type, name, doc) all.back().members.push_back({#type, #name, doc, offsetof(Current, name)});
#define WILD_END(name) }
#include <wild/format/layout.def>
    return all;
}

/// The engine's records, as they are on the 68000.
namespace engine {
using namespace format;
using NodePointer = U32;
using SpotPointer = U32;
using Planes = U32;
using RectHook = U32;
using DrawingHook = U32;
using PolygonList = U32;
using PainterHook = U32;
using DrawHook = U32;
using InputHook = U32;
using PutHook = U32;
using GetHook = U32;
using StorePointer = U32;
using HandlerList = U32;
using MessageHook = U32;
#define WILD_RECORD(name, doc) struct name {
#define WILD_MEMBER(kind, name, doc) kind name;
#define WILD_END(name)                                                                                                 \
    }                                                                                                                  \
    ;
#include <engine.def>
} // namespace engine

std::pair<std::vector<Constant>, std::vector<Record>> engine_rows() {
    std::vector<Constant> numbers;
    std::vector<Record> all;
#define WILD_CONSTANT(name, value, doc) numbers.push_back({"WILD_" + shout(#name), value, doc});
#define WILD_RECORD(name, doc)                                                                                         \
    {                                                                                                                  \
        using Current = engine::name;                                                                                  \
        all.push_back({#name, doc, sizeof(Current), {}});
#define WILD_MEMBER(type, name, doc) all.back().members.push_back({#type, #name, doc, offsetof(Current, name)});
#define WILD_END(name) }
#include <engine.def>
    return {numbers, all};
}

std::string c_member(const Member& member) {
    static const std::map<std::string_view, std::string_view> special{
        {"Pointer", "void *{}"},
        {"Address", "const WildU8 *{}"},
        {"HeadPointer", "const WildHead *{}"},
        {"FilePointer", "const struct WildFile *{}"},
        {"ReadHook", "long (WILD_STACK_ARGS *{})(void *user, void *buffer, long bytes)"},
        {"Text", "const char *{}"},
        {"FileHook", "long (WILD_STACK_ARGS *{})(void *user, struct WildFile *file)"},
        {"NodePointer", "WildNode *{}"},
        {"SpotPointer", "const WildSpot *{}"},
        {"Planes", "WildU8 *{}"},
        {"RectHook", "void (WILD_STACK_ARGS *{})(struct WildPainter *painter, const WildRect *rect)"},
        {"DrawingHook", "void (WILD_STACK_ARGS *{})(struct WildPainter *painter, const WildDrawing *drawing)"},
        {"PolygonList", "const WildPolygon *const *{}"},
        {"PainterHook", "void (WILD_STACK_ARGS *{})(struct WildPainter *painter)"},
        {"DrawHook", "void (WILD_STACK_ARGS *{})(WildNode *window, WildPainter *painter)"},
        {"InputHook", "long (WILD_STACK_ARGS *{})(WildNode *window, const WildInput *input)"},
        {"PutHook", "long (WILD_STACK_ARGS *{})(void *user, long number, const void *record, long bytes)"},
        {"GetHook", "long (WILD_STACK_ARGS *{})(void *user, long number, void *buffer, long room)"},
        {"StorePointer", "const WildStore *{}"},
        {"HandlerList", "const WildHandler *{}"},
        {"MessageHook", "void (WILD_STACK_ARGS *{})(WildNode *node, long message, long value)"},
        {"AllocHook", "void *(WILD_STACK_ARGS *{})(void *user, long kind, long bytes)"},
        {"FreeHook", "void (WILD_STACK_ARGS *{})(void *user, void *block, long bytes)"},
    };
    if (member.type == "Private")
        return fmt::format("WildU32 {}[{}]", member.name, std::tuple_size_v<format::Private>);
    const auto found = special.find(member.type);
    return found != special.end() ? fmt::format(fmt::runtime(found->second), member.name)
                                  : fmt::format("Wild{} {}", member.type, member.name);
}

constexpr std::string_view origin = "Made from the .def files by the build's `generate` target.";

void print_c(const std::vector<Constant>& numbers, const std::vector<Record>& all) {
    for (const Constant& c : numbers) {
        const std::string value = c.value < 0        ? fmt::format("({})", c.value)
                                  : c.value < 0x8000 ? fmt::format("{}", c.value)
                                                     : fmt::format("0x{:X}UL", c.value);
        fmt::print("#define {} {} /* {} */\n", c.name, value, c.doc);
    }
    for (const Record& record : all) {
        fmt::print("\n/* {} */\ntypedef struct Wild{} {{\n", record.doc, record.name);
        for (const Member& member : record.members)
            fmt::print("    {};{}\n", c_member(member), member.doc.empty() ? "" : fmt::format(" /* {} */", member.doc));
        fmt::print("}} Wild{};\n", record.name);
    }
}

void print_assembly(const std::vector<Constant>& numbers, const std::vector<Record>& all) {
    for (const Constant& c : numbers)
        fmt::print("{}\tequ\t{}\t; {}\n", c.name,
                   c.value < 256 ? fmt::format("{}", c.value) : fmt::format("${:X}", c.value), c.doc);
    for (const Record& record : all) {
        fmt::print("\n; Wild{}: {}\n", record.name, record.doc);
        for (const Member& member : record.members)
            fmt::print("WILD_{}_{}\tequ\t{}\t; {}\n", shout(record.name), shout(member.name), member.offset,
                       member.doc);
        fmt::print("WILD_{}_SIZEOF\tequ\t{}\n", shout(record.name), record.size);
    }
}

void print_engine_header() {
    fmt::print("/* The Wild engine for C89 and C++. See docs/engine.md.\n   {} */\n#ifndef WILD_ENGINE_H\n#define "
               "WILD_ENGINE_H\n\n#include \"wild.h\"\n{}\n",
               origin, engine_types);
    std::apply(print_c, engine_rows());
    fmt::print("\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n{}\n#ifdef __cplusplus\n}}\n#endif\n#endif\n",
               std::regex_replace(std::string(engine_functions), std::regex(R"(([^\n]*?) ?\|([^\n]*))"),
                                  "$1 WILD_STACK_ARGS $2;"));
}

void print_engine_include() {
    fmt::print("; The Wild engine's numbers and records for assembly. See docs/engine.md, and wild_engine.h for its "
               "functions.\n; {}\n\n",
               origin);
    std::apply(print_assembly, engine_rows());
    fmt::print("\n; Calls function \\1 with the \\2 longs that are on the stack, the first on top. Changes d0, d1, a0 "
               "and a1.\n"
               "wild_call\tmacro\n\txref\t\\1\n\tjsr\t\\1.l\n\tlea\t4*\\2(sp),sp\n\tendm\n");
}

void print_header() {
    fmt::print(R"(/* The Wild loader for C89 and C++ on the 68000. See docs/loader.md.
   {} */
#ifndef WILD_H
#define WILD_H

/* Arguments go on the stack. If your compiler passes them in registers, define this as its word for stack arguments. */
#ifndef WILD_STACK_ARGS
#define WILD_STACK_ARGS
#endif

typedef unsigned char WildU8;
typedef unsigned short WildU16;
typedef short WildS16;
#ifdef __LP64__
typedef unsigned WildU32;
typedef int WildS32;
#else
typedef unsigned long WildU32;
typedef long WildS32;
#endif

)",
               origin);
    print_c(constants(), records());
    fmt::print("{}", R"(
#ifdef __cplusplus
extern "C" {
#endif

/* Loads a whole file: WILD_OK, or an error. After an error nothing stays allocated. */
long WILD_STACK_ARGS wild_load(WildFile *file);
/* The same in steps: call wild_begin once, then wild_step for as long as it returns WILD_MORE. */
void WILD_STACK_ARGS wild_begin(WildFile *file);
long WILD_STACK_ARGS wild_step(WildFile *file);
/* Frees all that a load took, whether it ended or not. */
void WILD_STACK_ARGS wild_unload(WildFile *file);
/* From wilddos.s: sets the hooks for AmigaDOS, and loads the named file. Only `mode` need be set. */
long WILD_STACK_ARGS wild_dos_load(WildFile *file, const char *name);
/* From wilddos.s: sets only the hooks for memory, for a packed file at `source`. */
void WILD_STACK_ARGS wild_dos_memory(WildFile *file);
/* From wilddos.s: writes text to the shell. */
void WILD_STACK_ARGS wild_dos_print(const char *text, long bytes);

/* A streamed arena that is not loaded shows as an object of WILD_TYPE_LINK. These take that, or the arena. */
long WILD_STACK_ARGS wild_link_load(const WildObject *link);
void WILD_STACK_ARGS wild_link_unload(const WildObject *link);
/* The file to call wild_step on, or 0 if there is no memory. After an error, call wild_link_unload. */
WildFile *WILD_STACK_ARGS wild_link_begin(const WildObject *link);

/* Each returns 1 and sets *found, or returns 0 and leaves it. `found` may be `object`. */
long WILD_STACK_ARGS wild_root(const WildFile *file, WildObject *found);
long WILD_STACK_ARGS wild_child(const WildObject *object, WildObject *found);
long WILD_STACK_ARGS wild_brother(const WildObject *object, WildObject *found);
long WILD_STACK_ARGS wild_friend(const WildObject *object, WildU32 tag, WildObject *found);
long WILD_STACK_ARGS wild_find(const WildFile *file, WildU32 id, WildObject *found);
long WILD_STACK_ARGS wild_path(const WildFile *file, const char *path, WildObject *found);

/* The value, or 0. `length` may be 0. */
const void *WILD_STACK_ARGS wild_attribute(const WildObject *object, WildU32 tag, WildU32 *length);

#ifdef __cplusplus
}
#endif
#endif
)");
}

void print_include() {
    fmt::print("; The Wild loader's numbers and records for assembly. See docs/loader.md.\n; {}\n\n", origin);
    print_assembly(constants(), records());
    fmt::print("\n; What each error means, from -1 down: a list of strings that end in NUL.\nwild_messages\tmacro\n");
    const auto message = [](int value, std::string_view text) {
        if (value < 0)
            fmt::print("\tdc.b\t'{}',0\n", text);
    };
#define WILD_STATUS(name, value, text) message(value, text);
#include <wild/format/layout.def>
    fmt::print("\teven\n\tendm\n");
}

std::string code_or_nothing(std::string_view text) {
    return text.empty() ? "" : fmt::format("`{}`", text);
}

void print_type(const TypeSpec& type) {
    fmt::print("\n## {}\n\n{}.", type.word, type.doc);
    if (type.id != TypeId{} && !type.is_game())
        fmt::print(" Type ${:X}.", raw(type.id));
    if (!type.holds.empty())
        fmt::print(" May hold: {}.", type.holds);
    fmt::print("{}", type.fields.empty()
                         ? "\n"
                         : "\n\n| Field | Kind | Default | Stored as | Meaning |\n|---|---|---|---|---|\n");
    for (const FieldSpec& field : type.fields) {
        if (field.tag == tag::Name || field.tag == tag::Next ||
            (field.tag >= tag::Imports && field.tag <= tag::Implied))
            continue;
        const std::string stored =
            field.symbol.empty() ? "" : fmt::format("{} ${:X}", shout(field.symbol), raw(field.tag));
        fmt::print("| {} | {}{}{} | {} | {} | {} |\n", code_or_nothing(field.word), kind_name(field.kind),
                   field.targets.empty() ? "" : ": ", field.targets, code_or_nothing(field.fallback), stored,
                   field.doc);
    }
}

void print_vocabulary() {
    fmt::print(
        "# Vocabulary\n\n<!-- {} -->\n\n"
        "Every built-in type and field, for both [source languages](sources.md). A row with no field is made by "
        "the compiler;\none that is not stored only steers it. \"game\" stands for any type that a game declares. "
        "Objects also have the attribute\nNAME ${:X} and the friend NEXT ${:X}, which the [format](format.md) "
        "describes.\n",
        origin, raw(tag::Name), raw(tag::Next));
    Schema schema;
    schema.declare("game", {});
    for (const TypeSpec& type : schema.types())
        print_type(type);
}

std::string xml_text(std::string_view text) {
    std::string result;
    for (const char c : text)
        result += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string{c};
    return result;
}

std::string annotation(std::string_view doc) {
    return fmt::format("<xs:annotation><xs:documentation>{}</xs:documentation></xs:annotation>", xml_text(doc));
}

std::string lower(std::string word) {
    std::ranges::transform(word, word.begin(), [](char c) { return static_cast<char>(std::tolower(c)); });
    return word;
}

/// Where a game's types may stand, any element is allowed, and those that are built in are checked.
void print_xsd() {
    fmt::print("<?xml version=\"1.0\"?>\n<!-- {} -->\n<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n",
               origin);
    const Schema schema;
    for (const TypeSpec& type : schema.types()) {
        const bool overrides = type.word == "Link" || type.word == "Instance";
        fmt::print("<xs:element name=\"{}\">{}<xs:complexType>\n  <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">",
                   lower(type.word), annotation(type.doc));
        if (overrides || type.id == type::Scene || type.holds.ends_with("game"))
            fmt::print("<xs:any processContents=\"lax\"/>");
        else
            for (const TypeSpec& child : schema.types())
                if (child.is_in(type.holds))
                    fmt::print("<xs:element ref=\"{}\"/>", lower(child.word));
        fmt::print("</xs:choice>\n  <xs:attribute name=\"name\"/>\n");
        for (const FieldSpec& field : type.fields)
            if (!field.word.empty())
                fmt::print("  <xs:attribute name=\"{}\">{}</xs:attribute>\n", field.word,
                           annotation(fmt::format("{}: {}", kind_name(field.kind), field.doc)));
        fmt::print("{}</xs:complexType></xs:element>\n",
                   overrides ? "  <xs:anyAttribute processContents=\"skip\"/>\n" : "");
    }
    fmt::print("</xs:schema>\n");
}

} // namespace

int main(int argc, char** argv) {
    const std::map<std::string_view, void (*)()> printers{{"wild.h", print_header},
                                                          {"wild.i", print_include},
                                                          {"wild_engine.h", print_engine_header},
                                                          {"wild_engine.i", print_engine_include},
                                                          {"vocabulary.md", print_vocabulary},
                                                          {"wild.xsd", print_xsd}};
    const auto found = argc == 2 ? printers.find(argv[1]) : printers.end();
    if (found == printers.end()) {
        fmt::print(stderr, "usage: wild-generate FILE\n");
        return 2;
    }
    found->second();
    return 0;
}
