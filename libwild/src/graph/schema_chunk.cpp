// Writes and reads the TYPE chunk, which lets tools understand a compiled file without the game's sources.
//
// The chunk is text with a line for each declared type, such as "Door locked:bool key:friend:alien". The line has the
// type's word, and then `word:kind` or `word:friend:targets` for each field. A line for the built-in type Sector lists
// the custom properties of models.
#include "base/text.hpp"

#include <wild/problem.hpp>
#include <wild/schema.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

constexpr std::string_view custom_properties_type = "Sector";

std::vector<FieldSpec> declared_fields(const TypeSpec& type) {
    std::vector<FieldSpec> fields;
    for (const FieldSpec& field : type.fields) {
        if (field.declared)
            fields.push_back(field);
    }
    return fields;
}

std::string format_declaration(std::string_view type_word, std::span<const FieldSpec> fields) {
    std::string line(type_word);
    for (const FieldSpec& field : fields) {
        line += fmt::format(" {}:{}", field.word, kind_name(field.kind));
        if (!field.targets.empty())
            line += fmt::format(":{}", field.targets);
    }
    return line;
}

/// Removes the text up to and including the first `separator`, and returns it without the separator. If there is no
/// separator, this takes all the text.
std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

FieldSpec parse_field_declaration(std::string_view text) {
    const std::string_view word = take_until(text, ':');
    const std::optional<Kind> kind = declarable_kind(take_until(text, ':'));
    const std::string_view targets = take_until(text, ':');
    if (!kind)
        throw Problem("the type declarations are damaged");
    // The chunk records no defaults, and an attribute with no default is required. A friend may always be left out.
    return {
        .word = std::string(word), .kind = *kind, .targets = std::string(targets), .required = *kind != Kind::Friend};
}

/// Adds the type or the custom properties that one line of the chunk declares.
void add_declaration(Schema& schema, std::string_view line) {
    const std::string_view type_word = take_item(line);
    std::vector<FieldSpec> fields;
    for (const std::string_view item : split_items(line))
        fields.push_back(parse_field_declaration(item));

    if (type_word != custom_properties_type) {
        schema.declare(type_word, std::move(fields));
        return;
    }
    for (const FieldSpec& field : fields)
        schema.add_property(field.word, field.kind);
}

void add_declarations(Schema& schema, std::string_view text) {
    // What follows the last newline is the chunk's padding.
    while (text.find('\n') != std::string_view::npos)
        add_declaration(schema, take_until(text, '\n'));
}

} // namespace

std::optional<Chunk> types_chunk(std::vector<std::string> lines) {
    if (lines.empty())
        return std::nullopt;
    std::ranges::sort(lines);
    Chunk chunk{.key = format::key_types};
    for (const std::string& line : lines)
        append(chunk.data, as_bytes(line + "\n"));
    return chunk;
}

std::optional<Chunk> Schema::to_chunk() const {
    std::vector<std::string> lines;
    for (const TypeSpec& type : types_) {
        if (type.is_game())
            lines.push_back(format_declaration(type.word, declared_fields(type)));
    }

    std::vector<FieldSpec> properties = declared_fields(*find(type::Sector));
    if (!properties.empty()) {
        // Sorting makes the chunk independent of the order in which the models were read.
        std::ranges::sort(properties, {}, [](const FieldSpec& field) { return lower(field.word); });
        lines.push_back(format_declaration(custom_properties_type, properties));
    }
    return types_chunk(std::move(lines));
}

Result<Schema> Schema::from_chunks(std::span<const Chunk> chunks) {
    return guarded([&] {
        Schema schema;
        for (const Chunk& chunk : chunks) {
            if (chunk.key == format::key_types)
                add_declarations(schema, as_text(chunk.data));
        }
        return schema;
    });
}

} // namespace wild
