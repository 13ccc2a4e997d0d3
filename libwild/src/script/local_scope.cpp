// Keeps the visible variables of a method or a mode on a stack, and allots their slots.
#include "script/local_scope.hpp"

#include <wild_engine.h>

#include <fmt/core.h>

namespace wild::script {
namespace {

/// Call frames lie on the interpreter's stack, which is small.
constexpr std::size_t max_frame_size = 32;

} // namespace

LocalScope::LocalScope(const Method& method, const SymbolTable& symbols) : method_(method), symbols_(symbols) {
    for (const Parameter& parameter : method.parameters) {
        variables_.push_back({.name = parameter.name, .type = parameter.type, .slot = frame_size_});
        ++frame_size_;
    }
}

std::size_t LocalScope::declare(const Token& name, const Type& type) {
    if (find(name.text) != nullptr)
        throw Problem(name.at, fmt::format("there is already a variable {}", quote(name.text)));
    const std::size_t slot = method_.is_mode() ? allot_object_slot(name.at) : allot_frame_slot(name.at);
    variables_.push_back({.name = name.text, .type = type, .slot = slot});
    return slot;
}

/// Each variable of a method gets a slot of its own, even if an earlier variable has gone out of scope.
std::size_t LocalScope::allot_frame_slot(Location at) {
    if (frame_size_ >= max_frame_size)
        throw Problem(at, fmt::format("the variables are over the limit of {}", max_frame_size));
    const std::size_t slot = frame_size_;
    ++frame_size_;
    return slot;
}

/// Properties fill an object's values from the first, and a mode's variables fill them from the last. So a variable
/// has the same slot in every definition that inherits the mode, however many properties that definition adds.
std::size_t LocalScope::allot_object_slot(Location at) const {
    for (const Definition& definition : symbols_.definitions) {
        const std::size_t slots_in_use = definition.properties.size() + variables_.size();
        if (definition.derives_from(*method_.owner) && slots_in_use >= WILD_VALUES)
            throw Problem(
                at, fmt::format("properties and a mode's variables together are over the limit of {}", WILD_VALUES));
    }
    return WILD_VALUES - 1 - variables_.size();
}

const LocalVariable* LocalScope::find(std::string_view name) const {
    const auto found = std::ranges::find(variables_, name, &LocalVariable::name);
    return found != variables_.end() ? &*found : nullptr;
}

void LocalScope::suggest_variables(Suggestion& suggestion) const {
    for (const LocalVariable& variable : variables_)
        suggestion.consider(variable.name);
}

void LocalScope::open_block() {
    block_starts_.push_back(variables_.size());
}

void LocalScope::close_block() {
    variables_.resize(block_starts_.back());
    block_starts_.pop_back();
}

} // namespace wild::script
