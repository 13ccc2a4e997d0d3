// Writes the manual's vocabulary page in Markdown: a section for each built-in type, with a table of its fields.
#include "tables.hpp"
#include "writers.hpp"

#include <wild/schema.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wild::generate {
namespace {

/// The fields that only tie a file or a part together. Nearly every type has them, so the tables leave them out.
constexpr std::array bookkeeping_tags{tag::Name, tag::Next, tag::Imports, tag::Wanted, tag::Linked, tag::Implied};

std::string as_code(std::string_view text) {
    if (text.empty())
        return {};
    return fmt::format("`{}`", text);
}

std::string kind_cell(const FieldSpec& field) {
    if (field.targets.empty())
        return std::string(kind_name(field.kind));
    return fmt::format("{}: {}", kind_name(field.kind), field.targets);
}

std::string stored_as_cell(const FieldSpec& field) {
    if (field.symbol.empty())
        return {};
    return fmt::format("{} ${:X}", upper_snake_case(field.symbol), raw(field.tag));
}

std::string field_table(const TypeSpec& type) {
    std::string text = "| Field | Kind | Default | Stored as | Meaning |\n|---|---|---|---|---|\n";
    for (const FieldSpec& field : type.fields) {
        if (std::ranges::count(bookkeeping_tags, field.tag) != 0)
            continue;
        text += fmt::format("| {} | {} | {} | {} | {} |\n", as_code(field.word), kind_cell(field),
                            as_code(field.fallback), stored_as_cell(field), field.doc);
    }
    return text;
}

std::string type_section(const TypeSpec& type) {
    std::string text = fmt::format("## {}\n\n{}.", type.word, type.doc);
    const bool has_fixed_number = type.id != TypeId{} && !type.is_game();
    if (has_fixed_number)
        text += fmt::format(" Type ${:X}.", raw(type.id));
    if (!type.holds.empty())
        text += fmt::format(" May hold: {}.", type.holds);
    text += "\n";
    if (!type.fields.empty())
        text += "\n" + field_table(type);
    return text;
}

} // namespace

std::string vocabulary_page() {
    std::string text = fmt::format(R"(# Vocabulary

<!-- {} -->

This page lists every built-in type and field, for both [source languages](sources.md). A row with no field is an
attribute that the compiler makes. A field that is not stored only steers the compiler. "game" stands for any type that
a game declares. Objects also have the attribute NAME ${:X} and the friend NEXT ${:X}, which the
[format](format.md) describes.
)",
                                   origin, raw(tag::Name), raw(tag::Next));
    // A declared type with no fields of its own shows the built-in fields that all such types get.
    Schema schema;
    schema.declare("game", {});
    for (const TypeSpec& type : schema.types())
        text += "\n" + type_section(type);
    return text;
}

} // namespace wild::generate
