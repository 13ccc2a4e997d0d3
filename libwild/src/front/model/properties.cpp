// Matches a node's custom properties with the fields of its object's type, and declares those that are new.
#include "front/model/properties.hpp"

#include "front/parse/spelling.hpp"

namespace wild {
namespace {

/// The built-in fields that a property of the same name sets. A property that is named like any other built-in field is
/// renamed instead, so that it cannot move or recolour its object by accident.
constexpr std::array fields_that_properties_set{"prototype", "two-sided", "solid", "collision-only", "script", "with"};

bool sets_built_in_field(std::string_view word, const Node& node, const Schema& schema) {
    return contains_word(fields_that_properties_set, word) && schema.find(node.word)->field(word) != nullptr;
}

/// Declares a field for a property, and returns its word. Underscores are appended while the word is built in, or is
/// one of `used_words`.
std::string declare_free_word(std::string word, Kind kind, std::span<const std::string> used_words, Schema& schema) {
    while (true) {
        if (!contains_word(used_words, word)) {
            const bool is_declared = schema.add_property(word, kind);
            if (is_declared)
                return word;
        }
        word += '_';
    }
}

const CustomProperty* find_type_property(const ModelNode& node) {
    for (const CustomProperty& property : node.properties) {
        if (same_word(property.name, "type"))
            return &property;
    }
    return nullptr;
}

} // namespace

const TypeSpec* find_game_type(ModelConversion& conversion, std::size_t node_index) {
    const CustomProperty* const property = find_type_property(conversion.model.nodes[node_index]);
    if (property == nullptr)
        return nullptr;

    Suggestion suggestion(property->value);
    for (const TypeSpec& type : conversion.schema.types()) {
        if (!type.is_game())
            continue;
        if (same_word(type.word, trim(property->value)))
            return &type;
        suggestion.consider(type.word);
    }
    if (!suggestion.fix().empty()) {
        conversion.warnings.emplace_back(fmt::format("node {} has the type {}, which is not declared",
                                                     quote(conversion.node_names[node_index]), quote(property->value)),
                                         suggestion.fix());
    }
    return nullptr;
}

void write_game_fields(NodeWriter& writer, Node& node, const ModelNode& source, const TypeSpec& type) {
    for (const CustomProperty& property : source.properties) {
        const std::string word = sanitize_word(property.name);
        // A nested property has a dotted name. Unless the type declares it, it belongs to an add-on of the modeller.
        const bool is_nested = property.name.find('.') != std::string::npos;
        const bool belongs_to_add_on = is_nested && type.field(word) == nullptr;
        if (!same_word(word, "type") && !belongs_to_add_on)
            writer.set(node, word, property.value);
    }
}

void write_custom_properties(NodeWriter& writer, Node& node, const ModelNode& source, Schema& schema) {
    std::vector<std::string> used_words;
    for (const CustomProperty& property : source.properties) {
        std::string word = sanitize_word(property.name);
        if (!sets_built_in_field(word, node, schema))
            word = declare_free_word(word, property.kind, used_words, schema);
        writer.set(node, word, property.value);
        used_words.push_back(std::move(word));
    }
}

} // namespace wild
