// Parses statements by recursive descent. Each statement's code leaves the interpreter's stack as it found it.
//
//   block     = {statement}
//   statement = "if" expression "then" block {"elseif" expression "then" block} ["else" block] "end"
//             | "while" expression "do" block "end"
//             | "var" name [annotation] "=" expression
//             | "return" [expression]
//             | "wait" expression
//             | "become" name
//             | "send" postfix "." name arguments ["after" expression]
//             | postfix [("=" | "+=" | "-=") expression]
#include "script/parse_body.hpp"
#include "script/parse_constants.hpp"
#include "script/type_check.hpp"

namespace wild::script {
namespace {

/// The delay in ticks of a `send` that has no `after`.
constexpr std::int32_t default_send_delay = 1;

/// Parses a condition and the keyword after it. Returns the jump that is taken if the condition is false.
ForwardJump parse_condition(Body& body, std::string_view closing_keyword) {
    const Operand condition = parse_expression(body);
    load_condition(body, condition);
    body.tokens.expect(closing_keyword);
    return body.code.jump_if_false();
}

void parse_if(Body& body) {
    body.tokens.expect("if");
    std::vector<ForwardJump> jumps_to_end;
    do {
        const ForwardJump to_next_branch = parse_condition(body, "then");
        parse_block(body);
        const bool is_last_branch = body.tokens.next_is("end");
        if (!is_last_branch)
            jumps_to_end.push_back(body.code.jump());
        body.code.patch_jump(to_next_branch);
    } while (body.tokens.accept("elseif"));
    if (body.tokens.accept("else"))
        parse_block(body);
    body.tokens.expect("end");
    for (const ForwardJump jump : jumps_to_end)
        body.code.patch_jump(jump);
}

void parse_while(Body& body) {
    body.tokens.expect("while");
    const std::size_t loop_start = body.code.next_address();
    const ForwardJump to_exit = parse_condition(body, "do");
    parse_block(body);
    body.tokens.expect("end");
    body.code.emit(Op::Jump, loop_start);
    body.code.patch_jump(to_exit);
}

/// The variable is declared after its initial value has been parsed, so that value cannot refer to it.
void parse_var(Body& body) {
    const SymbolTable& symbols = body.program.symbols;
    body.tokens.expect("var");
    const Token& name = body.tokens.expect_name();
    const std::optional<Type> declared_type = parse_type_annotation(symbols, body.tokens);
    body.tokens.expect("=");

    const Storage storage = begin_variable_access(body);
    const Operand initial = parse_expression(body);
    const Type type = type_of_variable(symbols, declared_type, initial.type);
    load_as(body, initial, type);
    const std::size_t slot = body.locals.declare(name, type);
    body.code.store(storage, slot);
}

/// A result must start on the same line as `return`. Otherwise the next statement would be taken for the result.
void parse_return(Body& body) {
    body.tokens.expect("return");
    if (body.tokens.peek().starts_line || body.tokens.next_is("end")) {
        body.code.emit_return_zero();
        return;
    }
    parse_expression_as(body, number_type);
    body.code.emit(Op::Return);
}

void parse_wait(Body& body) {
    if (!body.method.is_mode())
        throw Problem(body.tokens.peek().at, "only a mode can wait",
                      "use 'send self.Method() after N', or 'become' a mode");
    body.tokens.expect("wait");
    parse_expression_as(body, number_type);
    body.code.emit(Op::Wait);
}

/// A method carries on after `become`. A mode ends there, because an object is in only one mode at a time.
void parse_become(Body& body) {
    body.tokens.expect("become");
    const Token& name = body.tokens.expect_name();
    const Operand self{.type = object_type(body.self), .at = name.at};
    const Method& mode = require_method(body, self, name, MethodKind::Mode);
    body.code.emit(Op::Become, mode.message);
    if (body.method.is_mode())
        body.code.emit_return_zero();
}

/// `send` queues a call as an event. An event always carries one argument, which is 0 if the method takes none.
void parse_send(Body& body) {
    const Type any_object = body.program.symbols.any_object();
    body.tokens.expect("send");
    Operand receiver = parse_receiver(body);
    load_as(body, receiver, any_object);
    if (receiver.type == none_type)
        receiver.type = any_object;

    body.tokens.expect(".");
    const Token& name = body.tokens.expect_name();
    const Method& method = require_method(body, receiver, name, MethodKind::Method);
    if (method.parameters.size() > 1)
        throw Problem(name.at, "what is sent can have at most one parameter");
    parse_arguments(body, method.parameters);
    if (method.parameters.empty())
        body.code.push_number(0);

    if (body.tokens.accept("after"))
        parse_expression_as(body, number_type);
    else
        body.code.push_number(default_send_delay);
    body.code.emit_send(*receiver.type.definition, method);
}

/// Parses the right side of `+=` or `-=`, and leaves the target's new value on the stack.
void parse_compound_assignment(Body& body, const Operand& target, Op operation) {
    // Loading a property uses up the handle of its object, and the store needs that handle too.
    if (target.storage == Storage::ObjectSlot)
        body.code.emit(Op::Copy);
    load_as(body, target, number_type);
    parse_expression_as(body, number_type);
    body.code.emit(operation);
}

/// Parses an assignment from its operator onwards.
void parse_assignment(Body& body, const Operand& target) {
    if (target.storage == Storage::Stack)
        throw Problem(target.at, "only a variable or a property can be assigned to");
    const Token& sign = body.tokens.take();
    if (sign.text == "+=")
        parse_compound_assignment(body, target, Op::Add);
    else if (sign.text == "-=")
        parse_compound_assignment(body, target, Op::Subtract);
    else
        parse_expression_as(body, target.type);
    body.code.store(target.storage, target.slot);
}

void parse_assignment_or_call(Body& body) {
    const Operand operand = parse_postfix(body);
    if (body.tokens.next_is("=") || body.tokens.next_is("+=") || body.tokens.next_is("-="))
        parse_assignment(body, operand);
    else if (operand.is_call)
        body.code.emit(Op::Drop); // Every call leaves a result on the stack, even if its type is void.
    else
        body.tokens.throw_expected("'=' or a call");
}

void parse_statement(Body& body) {
    const TokenCursor& tokens = body.tokens;
    if (tokens.next_is("if"))
        parse_if(body);
    else if (tokens.next_is("while"))
        parse_while(body);
    else if (tokens.next_is("var"))
        parse_var(body);
    else if (tokens.next_is("return"))
        parse_return(body);
    else if (tokens.next_is("wait"))
        parse_wait(body);
    else if (tokens.next_is("become"))
        parse_become(body);
    else if (tokens.next_is("send"))
        parse_send(body);
    else if (tokens.next_is("self") || is_name(tokens.peek()))
        parse_assignment_or_call(body);
    else
        tokens.throw_expected("a statement");
}

} // namespace

void parse_block(Body& body) {
    const NestingGuard nesting(body);
    body.locals.open_block();
    while (!body.tokens.next_is("end") && !body.tokens.next_is("else") && !body.tokens.next_is("elseif"))
        parse_statement(body);
    body.locals.close_block();
}

} // namespace wild::script
