// Looks names up in the global symbol table, and fills it with what the language has built in.
#include "script/symbols.hpp"

#include <wild/format/script.hpp>

#include <fmt/core.h>

#include <array>

namespace wild::script {
namespace {

/// The messages that the engine sends, in the order of their numbers: the WILD_MESSAGE constants of wild_engine.h,
/// then `default_mode` and `resume`. The last has no name, so that no script can declare a method for it.
constexpr std::array<std::string_view, resume> engine_messages{"Init",  "Turn",  "Wake",    "Sleep",
                                                               "Enter", "Leave", "Default", ""};

} // namespace

bool Definition::derives_from(const Definition& ancestor) const {
    for (const Definition* definition = this; definition != nullptr; definition = definition->base)
        if (definition == &ancestor)
            return true;
    return false;
}

std::optional<std::size_t> Definition::find_property(std::string_view property_name) const {
    for (std::size_t slot = 0; slot < properties.size(); ++slot)
        if (properties[slot].name == property_name)
            return slot;
    return std::nullopt;
}

const Method* Definition::find_method(std::string_view method_name, MethodKind kind) const {
    const auto found = methods.find(method_name);
    if (found == methods.end() || found->second->kind != kind)
        return nullptr;
    return found->second;
}

void Definition::suggest_properties(Suggestion& suggestion) const {
    for (const Property& property : properties)
        suggestion.consider(property.name);
}

void Definition::suggest_members(Suggestion& suggestion) const {
    suggest_properties(suggestion);
    for (const auto& [method_name, method] : methods)
        suggestion.consider(method_name);
}

SymbolTable::SymbolTable()
    : object_definition(add_built_in("Object", nullptr)), world_definition(add_built_in("World", &object_definition)),
      piece_definition(add_built_in("Piece", &object_definition)),
      director_definition(add_built_in("Director", &object_definition)),
      message_names_(engine_messages.begin(), engine_messages.end()) {}

const Definition& SymbolTable::add_built_in(std::string_view name, const Definition* base) {
    definitions.push_back({.name = name, .base = base});
    return definitions.back();
}

const Definition* SymbolTable::find_definition(std::string_view name) const {
    const auto found = std::ranges::find(definitions, name, &Definition::name);
    return found != definitions.end() ? &*found : nullptr;
}

const Definition& SymbolTable::require_definition(std::string_view name, Location at) const {
    if (const Definition* found = find_definition(name))
        return *found;
    Suggestion suggestion(name);
    for (const Definition& definition : definitions)
        suggestion.consider(definition.name);
    throw Problem(at, fmt::format("no script defines {}", quote(name)),
                  suggestion.fix("this names an 'object' of a module, and <script file=\"...\"/> adds one"));
}

std::uint16_t SymbolTable::message_number(std::string_view name) {
    const auto found = std::ranges::find(message_names_, name);
    const auto index = found - message_names_.begin();
    if (found == message_names_.end())
        message_names_.push_back(name);
    return static_cast<std::uint16_t>(index + 1);
}

} // namespace wild::script
