// Recovers the declarations of a source from the schema that its file stores.
#include "analyse/dump/source/decompile.hpp"
#include "analyse/dump/values.hpp"

#include <map>
#include <set>

namespace wild {
namespace {

/// Returns, for each type, the attributes that some object of that type has in chip memory. The stored schema does not
/// say which fields were declared with `chip`, so the values have to tell.
std::map<TypeId, std::set<Tag>> find_chip_attributes(const Graph& graph) {
    std::map<TypeId, std::set<Tag>> tags_by_type;
    for (const ObjectIndex object : graph.walk()) {
        for (const Attribute& attribute : graph[object].attributes) {
            if (graph[attribute.value].bank == Bank::Chip)
                tags_by_type[graph[object].type].insert(attribute.tag);
        }
    }
    return tags_by_type;
}

/// Sets a declaration's `type`: the kind of an attribute, or the types that a friend is limited to, if any.
void set_declared_type(SourceElement& declaration, const FieldSpec& field) {
    if (field.kind != Kind::Friend)
        declaration.set("type", std::string(kind_name(field.kind)));
    else if (!field.targets.empty())
        declaration.set("type", field.targets);
}

void declare_game_type(SourceElement& root, const TypeSpec& type, const std::set<Tag>& chip_attributes) {
    SourceElement& type_element = root.add_child("Type", type.word);
    for (const FieldSpec& field : type.fields) {
        if (!is_source_declaration(type, field))
            continue;
        const char* const word = field.kind == Kind::Friend ? "Friend" : "Field";
        SourceElement& declaration = type_element.add_child(word, field.word);
        set_declared_type(declaration, field);
        if (chip_attributes.contains(field.tag))
            declaration.set("chip", "true");
    }
}

/// Declares the custom properties that have been added to a built-in type.
void declare_properties(SourceElement& root, const TypeSpec& type) {
    for (const FieldSpec& field : type.fields) {
        if (!is_source_declaration(type, field))
            continue;
        SourceElement& declaration = root.add_child("Property", field.word);
        set_declared_type(declaration, field);
    }
}

} // namespace

void decompile_declarations(SourceElement& root, const Inspection& file) {
    std::map<TypeId, std::set<Tag>> chip_attributes = find_chip_attributes(file.graph);
    for (const TypeSpec& type : file.schema.types()) {
        if (type.is_game())
            declare_game_type(root, type, chip_attributes[type.id]);
        else
            declare_properties(root, type);
    }
}

} // namespace wild
