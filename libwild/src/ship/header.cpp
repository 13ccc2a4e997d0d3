// Writes the C header or the assembly include by which a game names things in its scene. It first lists the symbols,
// which are the same for both languages, and then writes a definition for each.
#include "base/ascii.hpp"

#include <wild/problem.hpp>
#include <wild/schema.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

#include <map>
#include <set>

namespace wild {
namespace {

/// A path may be of any length, so names are cut to this.
constexpr std::size_t longest_identifier = 200;

/// A name that the header defines. It is a constant, or else an accessor: a macro that reads a field of an object.
struct HeaderSymbol {
    std::string name;
    std::uint32_t value = 0;          ///< An ID, a type or a tag. For an accessor, it is the field's tag.
    const FieldSpec* field = nullptr; ///< Only an accessor has one.
    TypeId owner{};                   ///< For an accessor, the type that has the field.

    bool is_accessor() const { return field != nullptr; }
};

/// Keeps letters, as capitals, and digits, with one '_' for each run of anything else between them. So no name in a
/// scene can put code in the header.
std::string to_identifier(std::string_view text) {
    std::string name;
    for (const char c : text) {
        if (ascii::is_letter_or_digit(c))
            name += ascii::to_upper(c);
        else if (!name.empty() && !name.ends_with('_'))
            name += '_';
    }
    if (name.ends_with('_'))
        name.pop_back();
    return name.substr(0, longest_identifier);
}

/// What every name starts with. It must be able to start an identifier, and must not clash with the engine's names.
std::string symbol_prefix(std::string_view wanted) {
    std::string prefix = to_identifier(wanted);
    if (prefix.empty() || prefix == "WILD" || ascii::is_digit(prefix[0]))
        return to_identifier("SCENE " + prefix);
    return prefix;
}

/// For example, CASTLE_TYPE_DOOR from "CASTLE", "TYPE" and "Door".
std::string symbol_name(std::string_view prefix, std::string_view category, std::string_view subject) {
    return to_identifier(fmt::format("{} {} {}", prefix, category, subject));
}

/// An ID for each object that has a name of its own.
void add_id_symbols(const Graph& graph, std::string_view prefix, std::vector<HeaderSymbol>& symbols) {
    for (const ObjectIndex object : graph.walk()) {
        const TypeId id = graph[object].type;
        if (fixed_name(id).empty() && id != type::Link)
            symbols.push_back({.name = symbol_name(prefix, "ID", graph.path(object)), .value = raw(graph[object].id)});
    }
}

/// The types that the scene declares, and a tag and an accessor for each field that it declares.
void add_type_symbols(const Schema& schema, std::string_view prefix, std::vector<HeaderSymbol>& symbols) {
    std::set<Tag> known_tags;
    for (const TypeSpec& spec : schema.types()) {
        if (spec.is_game())
            symbols.push_back({.name = symbol_name(prefix, "TYPE", spec.word), .value = raw(spec.id)});
        // Lights and cameras have the same custom properties as sectors, and use the sectors' accessors.
        const bool has_accessors = spec.is_game() || spec.id == type::Sector;
        for (const FieldSpec& field : spec.fields) {
            if (!field.declared)
                continue;
            const bool is_new_tag = known_tags.insert(field.tag).second;
            if (is_new_tag)
                symbols.push_back({.name = symbol_name(prefix, "TAG", field.word), .value = raw(field.tag)});
            if (has_accessors)
                symbols.push_back({.name = symbol_name(prefix, "GET", fmt::format("{} {}", spec.word, field.word)),
                                   .value = raw(field.tag),
                                   .field = &field,
                                   .owner = spec.id});
        }
    }
}

/// Symbols that share a name each get their value after it. Unlike a counter, that stays the same when other symbols
/// come and go. Returns whether any was renamed.
bool rename_clashes(std::vector<HeaderSymbol>& symbols) {
    std::map<std::string, std::size_t> uses;
    for (const HeaderSymbol& symbol : symbols)
        ++uses[symbol.name];
    bool renamed = false;
    for (HeaderSymbol& symbol : symbols) {
        if (uses[symbol.name] == 1)
            continue;
        symbol.name += fmt::format("_{:08X}", symbol.value);
        if (symbol.is_accessor())
            symbol.name += fmt::format("_{:08X}", raw(symbol.owner));
        renamed = true;
    }
    return renamed;
}

/// The symbols point into `schema`.
std::vector<HeaderSymbol> list_symbols(const Graph& graph, const Schema& schema, std::string_view prefix) {
    std::vector<HeaderSymbol> symbols;
    add_id_symbols(graph, prefix, symbols);
    add_type_symbols(schema, prefix, symbols);
    // A new name may clash in its turn.
    bool may_clash = true;
    while (may_clash)
        may_clash = rename_clashes(symbols);
    return symbols;
}

/// The C type of each kind of field that is a single number.
const std::map<Kind, std::string_view> c_number_types{
    {Kind::U8, "WildU8"},   {Kind::S8, "signed char"}, {Kind::U16, "WildU16"},
    {Kind::S16, "WildS16"}, {Kind::U32, "WildU32"},    {Kind::S32, "WildS32"},
    {Kind::Bool, "WildU8"}, {Kind::Fixed, "WildS32"},  {Kind::Color, "WildU32"}};

/// The C type that an accessor points to, for each kind of field that is larger.
const std::map<Kind, std::string_view> c_pointee_types{
    {Kind::Vector, "WildVector"}, {Kind::Sphere, "WildSphere"}, {Kind::String, "char"}};

std::string c_definition(const HeaderSymbol& symbol) {
    const std::string value = fmt::format("0x{:08X}UL", symbol.value);
    if (!symbol.is_accessor())
        return fmt::format("#define {} {}\n", symbol.name, value);

    const Kind kind = symbol.field->kind;
    if (kind == Kind::Friend)
        return fmt::format("#define {}(object, found) wild_friend((object), {}, (found))\n", symbol.name, value);
    if (kind == Kind::File)
        return fmt::format("#define {}(object, length) wild_attribute((object), {}, (length))\n", symbol.name, value);

    const bool is_number = c_number_types.contains(kind);
    const std::string_view c_type = is_number ? c_number_types.at(kind) : c_pointee_types.at(kind);
    const std::string address = fmt::format("(const {} *)wild_attribute((object), {}, 0)", c_type, value);
    // A model's property may be absent, so even a number comes by its address, which may be null.
    if (is_number && symbol.field->required)
        return fmt::format("#define {}(object) (*{})\n", symbol.name, address);
    return fmt::format("#define {}(object) ({})\n", symbol.name, address);
}

std::string assembly_definition(const HeaderSymbol& symbol) {
    if (!symbol.is_accessor())
        return fmt::format("{}\tequ\t${:08X}\n", symbol.name, symbol.value);
    const std::string_view routine = symbol.field->kind == Kind::Friend ? "WildFriend" : "WildAttribute";
    return fmt::format("{}\tmacro\n"
                       "\tmove.l\t#${:08X},d0\n"
                       "\tbsr.w\t{}\n"
                       "\tendm\n",
                       symbol.name, symbol.value, routine);
}

std::string c_header(std::span<const HeaderSymbol> symbols, std::string_view prefix) {
    std::string text = "/* Made by Wild from a scene: do not edit. */\n";
    text += fmt::format("#ifndef {0}_WILD_H\n#define {0}_WILD_H\n\n", prefix);
    for (const HeaderSymbol& symbol : symbols)
        text += c_definition(symbol);
    return text + "\n#endif\n";
}

std::string assembly_header(std::span<const HeaderSymbol> symbols) {
    std::string text = "; Made by Wild from a scene: do not edit.\n\n";
    for (const HeaderSymbol& symbol : symbols)
        text += assembly_definition(symbol);
    return text;
}

} // namespace

Result<std::string> write_header(const Graph& graph, std::string_view prefix, Language language) {
    return guarded([&] {
        const Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
        const std::string safe_prefix = symbol_prefix(prefix);
        const std::vector<HeaderSymbol> symbols = list_symbols(graph, schema, safe_prefix);
        if (language == Language::C)
            return c_header(symbols, safe_prefix);
        return assembly_header(symbols);
    });
}

} // namespace wild
