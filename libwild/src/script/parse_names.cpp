// Resolves the names in expressions, and parses calls and their arguments.
//
// A name that is followed by a parenthesis is a method of `self`, an extern or a native function. Any other name is a
// variable, a property of `self`, a constant or the start of a path. In both lists, the first that matches wins.
#include "script/natives.hpp"
#include "script/parse_body.hpp"
#include "script/parse_constants.hpp"
#include "script/type_check.hpp"

#include <fmt/core.h>

namespace wild::script {
namespace {

/// Consumes the punctuation of an argument list, and checks the number of arguments. The caller parses each argument.
class ArgumentList {
public:
    /// Consumes the opening parenthesis.
    ArgumentList(TokenCursor& tokens, std::size_t expected_count)
        : tokens_(tokens), at_(tokens.peek().at), expected_count_(expected_count) {
        tokens_.expect("(");
    }

    /// Moves on to the next argument, which must be there.
    void begin_argument() {
        if (tokens_.next_is(")"))
            throw_wrong_count();
        if (has_begun_ && !tokens_.accept(","))
            throw_wrong_count();
        has_begun_ = true;
    }

    /// Consumes the closing parenthesis, after all the expected arguments.
    void close() {
        const bool has_more = expected_count_ == 0 ? !tokens_.next_is(")") : tokens_.next_is(",");
        if (has_more)
            throw_wrong_count();
        tokens_.expect(")");
    }

private:
    [[noreturn]] void throw_wrong_count() const {
        const std::string_view noun = expected_count_ == 1 ? "argument" : "arguments";
        throw Problem(at_, fmt::format("this takes {} {}", expected_count_, noun));
    }

    TokenCursor& tokens_;
    Location at_;
    std::size_t expected_count_;
    bool has_begun_ = false;
};

Operand call_result(const Type& type, const Token& name) {
    return {.type = type, .at = name.at, .is_call = true};
}

/// `member_kind` is "property", "method" or "mode". After a path, the name may also be a misspelt child of the object.
[[noreturn]] void throw_no_member(const Body& body, const Operand& owner, const Token& name,
                                  std::string_view member_kind) {
    const Definition& definition = *owner.type.definition;
    Suggestion suggestion(name.text);
    definition.suggest_members(suggestion);
    if (!owner.scene_object)
        throw Problem(name.at, fmt::format("{} has no {} {}", quote(definition.name), member_kind, quote(name.text)),
                      suggestion.fix());

    const SceneObjects& scene = body.program.scene;
    scene.suggest_children(*owner.scene_object, suggestion);
    const std::string path = scene.graph().path(*owner.scene_object);
    throw Problem(name.at,
                  fmt::format("{} holds no {}, and has no such {}", quote(path), quote(name.text), member_kind),
                  suggestion.fix());
}

/// Throws a Problem for the next token, a name that means nothing here, and suggests the nearest name that does.
[[noreturn]] void throw_unknown_name(const Body& body) {
    const Program& program = body.program;
    const Token& name = body.tokens.peek();
    const bool is_call = body.tokens.next_is("(", 1);

    Suggestion suggestion(name.text);
    body.locals.suggest_variables(suggestion);
    body.self.suggest_members(suggestion);
    for (const auto& [extern_name, function] : program.symbols.externs)
        suggestion.consider(extern_name);
    for (const auto& [constant_name, constant] : program.symbols.constants)
        suggestion.consider(constant_name);
    if (is_call)
        for (const NativeFunction& function : native_functions())
            suggestion.consider(function.name);
    program.scene.suggest_children(program.scene.world(), suggestion);

    const std::string_view expected = is_call ? "method or function" : "variable, property, constant or arena";
    throw Problem(name.at, fmt::format("there is no {} {}", expected, quote(name.text)), suggestion.fix());
}

/// Parses the path of a prototype, and pushes the prototype's ID. Returns the type that its copies have.
Type parse_prototype_argument(Body& body) {
    const SceneObjects& scene = body.program.scene;
    const Location at = body.tokens.peek().at;
    const std::optional<ObjectIndex> object = parse_path(scene, body.tokens);
    if (!object || body.tokens.next_is(".") || !scene.is_prototype(*object))
        throw Problem(at, "this is not the path of a prototype");
    body.code.push_number(static_cast<std::int32_t>(raw(scene.graph()[*object].id)));
    return type_of_object(body.program, *object);
}

/// Whether any definition has a method of this name that an event can call. An event carries only one argument.
bool can_be_commanded(const SymbolTable& symbols, std::string_view method_name) {
    return std::ranges::any_of(symbols.definitions, [&](const Definition& definition) {
        const Method* const method = definition.find_method(method_name, MethodKind::Method);
        return method != nullptr && method->parameters.size() <= 1;
    });
}

/// Parses the name of the method that `command` sends to a director's group, and pushes its message number.
void parse_method_name_argument(Body& body, const Token& function_name) {
    SymbolTable& symbols = body.program.symbols;
    if (!body.self.derives_from(symbols.director_definition))
        throw Problem(function_name.at, "only a Director can command");
    const Token& name = body.tokens.peek();
    if (!can_be_commanded(symbols, name.text))
        throw Problem(name.at, fmt::format("no object has a method {} with at most one parameter", quote(name.text)));
    body.tokens.expect_name();
    body.code.push_number(symbols.message_number(name.text));
}

Operand parse_native_call(Body& body, const NativeFunction& function) {
    const Token& name = body.tokens.take();
    // A function that gives an object takes a prototype, and that argument decides the type of the result.
    Type result = function.result == NativeType::Number ? number_type : void_type;
    ArgumentList arguments(body.tokens, function.parameters.size());
    for (const NativeType parameter : function.parameters) {
        arguments.begin_argument();
        if (parameter == NativeType::Prototype)
            result = parse_prototype_argument(body);
        else if (parameter == NativeType::MethodName)
            parse_method_name_argument(body, name);
        else if (parameter == NativeType::Object)
            parse_expression_as(body, body.program.symbols.any_object());
        else
            parse_expression_as(body, number_type);
    }
    arguments.close();
    body.code.emit_call(Op::Native, raw(function.id), function.parameters.size());
    return call_result(result, name);
}

Operand parse_extern_call(Body& body, const Extern& function) {
    const Token& name = body.tokens.take();
    parse_arguments(body, function.parameters);
    body.code.emit_call(Op::Extern, function.number, function.parameters.size());
    return call_result(number_type, name);
}

/// Parses a member that is written without `self.` before it.
Operand parse_own_member(Body& body) {
    body.code.emit(Op::Self);
    const Operand self{.type = object_type(body.self), .at = body.tokens.peek().at};
    return parse_member(body, self);
}

/// Parses a name that is followed by arguments.
Operand parse_call(Body& body) {
    const std::string_view name = body.tokens.peek().text;
    if (body.self.methods.contains(name))
        return parse_own_member(body);
    if (body.program.symbols.externs.contains(name))
        return parse_extern_call(body, body.program.symbols.externs.at(name));
    if (const NativeFunction* function = find_native(name))
        return parse_native_call(body, *function);
    throw_unknown_name(body);
}

/// Parses a name that is not followed by arguments.
Operand parse_named_value(Body& body) {
    const Token& name = body.tokens.peek();
    if (const LocalVariable* variable = body.locals.find(name.text)) {
        body.tokens.take();
        const Storage storage = begin_variable_access(body);
        return {.type = variable->type, .at = name.at, .storage = storage, .slot = variable->slot};
    }
    if (body.self.find_property(name.text))
        return parse_own_member(body);
    if (body.program.symbols.constants.contains(name.text)) {
        const Constant constant = parse_constant(body.program, body.tokens);
        body.code.push_number(constant.value);
        return {.type = constant.type, .at = name.at};
    }
    const std::optional<ObjectIndex> object = parse_path(body.program.scene, body.tokens);
    if (!object)
        throw_unknown_name(body);
    const Constant reference = object_constant(body.program, *object, name.at);
    body.code.push_number(reference.value);
    return {.type = reference.type, .at = name.at, .scene_object = object};
}

} // namespace

Operand parse_name(Body& body) {
    if (body.tokens.next_is("(", 1))
        return parse_call(body);
    return parse_named_value(body);
}

Operand parse_member(Body& body, const Operand& owner) {
    const Token& name = body.tokens.expect_name();
    if (body.tokens.next_is("(")) {
        const Method& method = require_method(body, owner, name, MethodKind::Method);
        parse_arguments(body, method.parameters);
        body.code.emit_call(Op::Call, method.message, method.parameters.size());
        return call_result(number_type, name);
    }
    const Definition& definition = *owner.type.definition;
    const std::optional<std::size_t> slot = definition.find_property(name.text);
    if (!slot)
        throw_no_member(body, owner, name, "property");
    return {.type = definition.properties[*slot].type, .at = name.at, .storage = Storage::ObjectSlot, .slot = *slot};
}

void parse_arguments(Body& body, std::span<const Parameter> parameters) {
    ArgumentList arguments(body.tokens, parameters.size());
    for (const Parameter& parameter : parameters) {
        arguments.begin_argument();
        parse_expression_as(body, parameter.type);
    }
    arguments.close();
}

const Method& require_method(const Body& body, const Operand& owner, const Token& name, MethodKind kind) {
    const Method* const method = owner.type.definition->find_method(name.text, kind);
    if (method == nullptr)
        throw_no_member(body, owner, name, kind == MethodKind::Mode ? "mode" : "method");
    return *method;
}

} // namespace wild::script
