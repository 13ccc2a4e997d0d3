// Parses types, paths to objects of the scene, and values that are known at compile time.
#include "script/parse_constants.hpp"

#include "script/type_check.hpp"

#include <fmt/core.h>

namespace wild::script {
namespace {

Constant number_constant(std::int32_t value) {
    return {.type = number_type, .value = value};
}

/// Negates as the interpreter does, so that INT32_MIN wraps round to itself.
std::int32_t wrapping_negate(std::int32_t number) {
    return static_cast<std::int32_t>(-std::int64_t{number});
}

/// Parses a constant that starts with a name, which is either declared by `const` or the start of a path.
Constant parse_named_constant(const Program& program, TokenCursor& tokens) {
    const Token& name = tokens.peek();
    const auto declared = program.symbols.constants.find(name.text);
    if (declared != program.symbols.constants.end()) {
        tokens.take();
        return declared->second;
    }
    const std::optional<ObjectIndex> object = parse_path(program.scene, tokens);
    if (object)
        return object_constant(program, *object, name.at);

    Suggestion suggestion(name.text);
    for (const auto& [constant_name, constant] : program.symbols.constants)
        suggestion.consider(constant_name);
    program.scene.suggest_children(program.scene.world(), suggestion);
    throw Problem(name.at, fmt::format("there is no {}", quote(name.text)), suggestion.fix());
}

} // namespace

std::optional<Type> parse_type_annotation(const SymbolTable& symbols, TokenCursor& tokens) {
    if (!tokens.accept(":"))
        return std::nullopt;
    if (tokens.accept("number"))
        return number_type;
    if (tokens.accept("text"))
        return text_type;
    const Token& name = tokens.expect_name();
    return object_type(symbols.require_definition(name.text, name.at));
}

std::optional<ObjectIndex> parse_path(const SceneObjects& scene, TokenCursor& tokens) {
    std::optional<ObjectIndex> object = scene.world();
    if (!tokens.next_is("World"))
        object = scene.find_child(scene.world(), tokens.peek().text);
    if (!object)
        return std::nullopt;
    tokens.take();

    while (tokens.next_is(".")) {
        const std::optional<ObjectIndex> child = scene.find_child(*object, tokens.peek(1).text);
        if (!child)
            break;
        object = child;
        tokens.expect(".");
        tokens.take();
    }
    return object;
}

Constant parse_constant(Program& program, TokenCursor& tokens) {
    const Token& first = tokens.peek();
    if (tokens.next_is("-") && tokens.peek(1).kind == Token::Number) {
        tokens.take();
        const Token& magnitude = tokens.take();
        return number_constant(wrapping_negate(magnitude.number));
    }
    if (first.kind == Token::Number) {
        tokens.take();
        return number_constant(first.number);
    }
    if (first.kind == Token::Text) {
        tokens.take();
        return text_constant(program, first.text);
    }
    if (tokens.accept("true"))
        return number_constant(1);
    if (tokens.accept("false"))
        return number_constant(0);
    if (tokens.accept("none"))
        return {.type = none_type, .value = 0};
    if (!is_name(first))
        tokens.throw_expected("a value");
    return parse_named_constant(program, tokens);
}

Constant object_constant(const Program& program, ObjectIndex object, Location at) {
    return {.type = type_of_object(program, object), .value = program.scene.handle_of(object, at)};
}

Constant text_constant(Program& program, std::string_view text) {
    const std::size_t address = program.code.add_text(text);
    return {.type = text_type, .value = static_cast<std::int32_t>(address)};
}

} // namespace wild::script
