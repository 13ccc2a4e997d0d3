#include "base/text.hpp"

#include <wild/problem.hpp>
#include <wild/schema.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

#include <map>

namespace wild {
namespace {

/// Capitals and digits, with one '_' for each run of anything else, so that no name can be more than a name.
std::string identifier(std::string_view text) {
    std::string name;
    for (const char c : text) {
        if (lower(c) >= 'a' && lower(c) <= 'z')
            name += static_cast<char>(lower(c) - 'a' + 'A');
        else if (c >= '0' && c <= '9')
            name += c;
        else if (!name.empty() && name.back() != '_')
            name += '_';
    }
    return name.substr(0, name.find_last_not_of('_') + 1).substr(0, 200);
}

struct Symbol {
    std::string name;
    std::uint32_t number;
    const FieldSpec* field = nullptr; ///< For an accessor.
    std::uint32_t owner = 0;          ///< And the type that it is for.
};

/// Those that would share a name each get their number after it, so none changes when others come and go.
void make_distinct(std::vector<Symbol>& symbols) {
    for (bool clash = true; std::exchange(clash, false);) {
        std::map<std::string, std::size_t> counts;
        for (const Symbol& symbol : symbols)
            ++counts[symbol.name];
        for (Symbol& symbol : symbols) {
            if (counts[symbol.name] > 1) {
                symbol.name += fmt::format("_{:08X}", symbol.number);
                symbol.name += symbol.field != nullptr ? fmt::format("_{:08X}", symbol.owner) : "";
                clash = true;
            }
        }
    }
}

std::vector<Symbol> symbols_of(const Graph& graph, const Schema& schema, const std::string& prefix) {
    std::vector<Symbol> symbols;
    const auto add = [&](std::string_view kind, std::string_view text, std::uint32_t number,
                         const FieldSpec* field = nullptr, TypeId owner = {}) {
        symbols.push_back({identifier(fmt::format("{} {} {}", prefix, kind, text)), number, field, raw(owner)});
    };
    for (const ObjectIndex object : graph.walk())
        if (fixed_name(graph[object].type).empty() && graph[object].type != type::Link)
            add("ID", graph.path(object), raw(graph[object].id));
    std::map<Tag, std::string_view> tags;
    for (const TypeSpec& type : schema.types()) {
        if (type.is_game())
            add("TYPE", type.word, raw(type.id));
        for (const FieldSpec& field : type.fields) {
            if (field.declared && tags.emplace(field.tag, field.word).second)
                add("TAG", field.word, raw(field.tag));
            if (field.declared && (type.is_game() || type.id == type::Sector))
                add("GET", fmt::format("{} {}", type.word, field.word), raw(field.tag), &field, type.id);
        }
    }
    make_distinct(symbols);
    return symbols;
}

std::string c_line(const Symbol& symbol) {
    static const std::map<Kind, std::string_view> values{
        {Kind::U8, "WildU8"},   {Kind::S8, "signed char"}, {Kind::U16, "WildU16"},
        {Kind::S16, "WildS16"}, {Kind::U32, "WildU32"},    {Kind::S32, "WildS32"},
        {Kind::Bool, "WildU8"}, {Kind::Fixed, "WildS32"},  {Kind::Color, "WildU32"}};
    static const std::map<Kind, std::string_view> pointers{
        {Kind::Vector, "WildVector"}, {Kind::Sphere, "WildSphere"}, {Kind::String, "char"}};
    const std::string number = fmt::format("0x{:08X}UL", symbol.number);
    if (symbol.field == nullptr)
        return fmt::format("#define {} {}\n", symbol.name, number);
    const Kind kind = symbol.field->kind;
    if (kind == Kind::Friend || kind == Kind::File)
        return fmt::format("#define {0}(object, {1}) wild_{2}((object), {3}, ({1}))\n", symbol.name,
                           kind == Kind::Friend ? "found" : "length", kind == Kind::Friend ? "friend" : "attribute",
                           number);
    // A model's property may be absent, so it comes by its address.
    const bool by_value = values.contains(kind) && symbol.field->required;
    return fmt::format("#define {}(object) ({}(const {} *)wild_attribute((object), {}, 0))\n", symbol.name,
                       by_value ? "*" : "", (values.contains(kind) ? values : pointers).at(kind), number);
}

std::string assembly_line(const Symbol& symbol) {
    if (symbol.field == nullptr)
        return fmt::format("{}\tequ\t${:08X}\n", symbol.name, symbol.number);
    return fmt::format("{}\tmacro\n\tmove.l\t#${:08X},d0\n\tbsr.w\tWild{}\n\tendm\n", symbol.name, symbol.number,
                       symbol.field->kind == Kind::Friend ? "Friend" : "Attribute");
}

} // namespace

Result<std::string> write_header(const Graph& graph, std::string_view prefix, Language language) {
    return guarded([&] {
        const Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
        std::string start = identifier(prefix);
        if (start.empty() || start == "WILD" || start[0] <= '9')
            start = identifier("SCENE " + start);
        std::string text =
            language == Language::C
                ? fmt::format(
                      "/* Made by Wild from a scene: do not edit. */\n#ifndef {0}_WILD_H\n#define {0}_WILD_H\n\n",
                      start)
                : "; Made by Wild from a scene: do not edit.\n\n";
        for (const Symbol& symbol : symbols_of(graph, schema, start))
            text += language == Language::C ? c_line(symbol) : assembly_line(symbol);
        return text + (language == Language::C ? "\n#endif\n" : "");
    });
}

} // namespace wild
