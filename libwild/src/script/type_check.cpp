// Checks the types of values and the signatures of methods, and words the errors. Typing is static and nominal.
#include "script/type_check.hpp"

#include <wild/format/script.hpp>
#include <wild_engine.h>

#include <fmt/core.h>

namespace wild::script {
namespace {

/// Names a type for an error message.
std::string describe_type(const Type& type) {
    switch (type.kind) {
    case TypeKind::Number:
        return "a number";
    case TypeKind::Text:
        return "a text";
    case TypeKind::Object:
        return fmt::format("an object of {}", quote(type.definition->name));
    case TypeKind::None:
        return "none";
    case TypeKind::Void:
        break;
    }
    return "nothing";
}

bool is_assignable(const Type& given, const Type& wanted) {
    if (wanted.kind != TypeKind::Object)
        return given.kind == wanted.kind;
    if (given.kind == TypeKind::Object)
        return given.definition->derives_from(*wanted.definition);
    return given.kind == TypeKind::None;
}

} // namespace

Type type_of_object(const Program& program, ObjectIndex object) {
    const Definition* definition = program.symbols.find_definition(program.scene.definition_name(object));
    return definition != nullptr ? object_type(*definition) : program.symbols.any_object();
}

Type type_of_variable(const SymbolTable& symbols, const std::optional<Type>& declared, const Type& initial) {
    if (declared)
        return *declared;
    return initial == none_type ? symbols.any_object() : initial;
}

void check_assignable(const Type& given, const Type& wanted, Location at) {
    if (!is_assignable(given, wanted))
        throw Problem(at, fmt::format("this is {}, and {} is needed", describe_type(given), describe_type(wanted)));
}

void check_has_value(const Type& type, Location at) {
    if (type == void_type)
        throw Problem(at, "this gives no value");
}

void check_condition(const Type& type, Location at) {
    if (type.kind != TypeKind::Object)
        check_assignable(type, number_type, at);
}

void check_has_members(const SymbolTable& symbols, const Type& type, Location at) {
    // `none` can be assigned to an object but has no members, so here it counts as no value at all.
    const Type given = type == none_type ? void_type : type;
    check_assignable(given, symbols.any_object(), at);
}

void check_method_name(const SymbolTable& symbols, const Token& name) {
    // The engine's messages that have names are those up to the default mode's.
    for (const std::string_view engine_name : symbols.message_names().first(default_mode))
        if (engine_name != name.text && same_word(engine_name, name.text))
            throw Problem(
                name.at,
                fmt::format("the engine knows {}, and would never start {}", quote(engine_name), quote(name.text)),
                "names match by letter case");
}

void check_engine_signature(const SymbolTable& symbols, const Method& method, const Token& name) {
    const bool is_sent_by_engine = method.message <= resume;
    if (!is_sent_by_engine)
        return;

    const std::vector<Parameter>& parameters = method.parameters;
    bool is_right = false;
    std::string expected;
    if (method.message == default_mode) {
        is_right = method.is_mode();
        expected = fmt::format("mode {}", name.text);
    } else if (method.message == WILD_MESSAGE_ENTER || method.message == WILD_MESSAGE_LEAVE) {
        is_right = parameters.size() == 1 && parameters[0].type == symbols.any_object();
        expected = fmt::format("method {}(who: Object)", name.text);
    } else {
        is_right = !method.is_mode() && parameters.empty();
        expected = fmt::format("method {}()", name.text);
    }
    if (!is_right)
        throw Problem(name.at, fmt::format("the engine knows this as '{}'", expected));
}

void check_override(const Method& method, const Method& previous, const Token& name) {
    if (previous.owner == method.owner)
        throw Problem(name.at, fmt::format("{} already has {}", quote(method.owner->name), quote(name.text)));
    const bool has_same_parameter_types =
        std::ranges::equal(previous.parameters, method.parameters, {}, &Parameter::type, &Parameter::type);
    if (previous.kind != method.kind || !has_same_parameter_types)
        throw Problem(name.at, fmt::format("this differs from the {} of {}, which it replaces", quote(name.text),
                                           quote(previous.owner->name)));
}

} // namespace wild::script
