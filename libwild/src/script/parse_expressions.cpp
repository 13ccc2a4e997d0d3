// Parses expressions by recursive descent, with one function for each level of precedence, and emits postfix code.
//
//   expression  = conjunction {"or" conjunction}
//   conjunction = negation {"and" negation}
//   negation    = "not" negation | comparison
//   comparison  = sum [("==" | "!=" | "<" | "<=" | ">" | ">=") sum]
//   sum         = product {("+" | "-") product}
//   product     = unary {("*" | "/" | "%") unary}
//   unary       = ["-"] postfix
//   postfix     = primary {"." name [arguments]}
//   primary     = "(" expression ")" | "self" | name [arguments] | constant
#include "script/parse_body.hpp"
#include "script/parse_constants.hpp"
#include "script/type_check.hpp"

#include <array>

namespace wild::script {
namespace {

/// An infix operator, and the operation that carries it out.
struct BinaryOperator {
    std::string_view sign;
    Op operation;
    bool is_negated = false; ///< Whether the result is the opposite of the operation's, as `>=` is of Op::Less.
};

constexpr std::array comparison_operators{
    BinaryOperator{.sign = "==", .operation = Op::Equal},
    BinaryOperator{.sign = "!=", .operation = Op::Equal, .is_negated = true},
    BinaryOperator{.sign = "<", .operation = Op::Less},
    BinaryOperator{.sign = ">=", .operation = Op::Less, .is_negated = true},
    BinaryOperator{.sign = ">", .operation = Op::More},
    BinaryOperator{.sign = "<=", .operation = Op::More, .is_negated = true},
};

constexpr std::array sum_operators{
    BinaryOperator{.sign = "+", .operation = Op::Add},
    BinaryOperator{.sign = "-", .operation = Op::Subtract},
};

constexpr std::array product_operators{
    BinaryOperator{.sign = "*", .operation = Op::Multiply},
    BinaryOperator{.sign = "/", .operation = Op::Divide},
    BinaryOperator{.sign = "%", .operation = Op::Remainder},
};

/// The function that parses the operands of an operator, which is that for the next level of precedence.
using OperandParser = Operand (*)(Body&);

Operand number_on_stack(Location at) {
    return {.type = number_type, .at = at};
}

/// Consumes the next token if it is one of these operators, and returns that operator. Returns null otherwise.
const BinaryOperator* accept_operator(TokenCursor& tokens, std::span<const BinaryOperator> operators) {
    for (const BinaryOperator& candidate : operators)
        if (tokens.accept(candidate.sign))
            return &candidate;
    return nullptr;
}

Operand parse_primary(Body& body) {
    const Token& first = body.tokens.peek();
    if (body.tokens.accept("(")) {
        const Operand inner = parse_expression(body);
        const Operand value = load(body, inner);
        body.tokens.expect(")");
        return value;
    }
    if (body.tokens.accept("self")) {
        body.code.emit(Op::Self);
        return {.type = object_type(body.self), .at = first.at};
    }
    if (first.kind == Token::Text) {
        body.tokens.take();
        body.code.push_text(first.text);
        return {.type = text_type, .at = first.at};
    }
    if (is_name(first))
        return parse_name(body);
    const Constant constant = parse_constant(body.program, body.tokens);
    body.code.push_number(constant.value);
    return {.type = constant.type, .at = first.at};
}

/// Parses a dot and the member of `owner` that follows it.
Operand parse_member_access(Body& body, const Operand& owner) {
    const Operand loaded_owner = load(body, owner);
    check_has_members(body.program.symbols, owner.type, owner.at);
    body.tokens.expect(".");
    return parse_member(body, loaded_owner);
}

/// The interpreter has no negation, so `-x` is compiled as `0 - x`.
Operand parse_unary(Body& body) {
    const Location at = body.tokens.peek().at;
    if (!body.tokens.accept("-"))
        return parse_postfix(body);
    body.code.push_number(0);
    const Operand operand = parse_postfix(body);
    load_as(body, operand, number_type);
    body.code.emit(Op::Subtract);
    return number_on_stack(at);
}

/// Parses a chain of arithmetic operators of one precedence, which associate to the left.
Operand parse_arithmetic(Body& body, std::span<const BinaryOperator> operators, OperandParser parse_operand) {
    Operand left = parse_operand(body);
    while (const BinaryOperator* found = accept_operator(body.tokens, operators)) {
        load_as(body, left, number_type);
        const Operand right = parse_operand(body);
        load_as(body, right, number_type);
        body.code.emit(found->operation);
        left = number_on_stack(left.at);
    }
    return left;
}

Operand parse_product(Body& body) {
    return parse_arithmetic(body, product_operators, parse_unary);
}

Operand parse_sum(Body& body) {
    return parse_arithmetic(body, sum_operators, parse_product);
}

/// Numbers can be compared in every way, objects only for equality, and strings not at all.
Operand parse_comparison(Body& body) {
    const Operand left = parse_sum(body);
    const BinaryOperator* const comparison = accept_operator(body.tokens, comparison_operators);
    if (comparison == nullptr)
        return left;

    const bool is_left_object = left.type.kind == TypeKind::Object || left.type == none_type;
    const bool compares_objects = is_left_object && comparison->operation == Op::Equal;
    const Type operand_type = compares_objects ? body.program.symbols.any_object() : number_type;
    load_as(body, left, operand_type);
    const Operand right = parse_sum(body);
    load_as(body, right, operand_type);
    body.code.emit(comparison->operation);
    if (comparison->is_negated)
        body.code.emit(Op::Not);
    return number_on_stack(left.at);
}

Operand parse_negation(Body& body) {
    // Every way in which one expression can hold another passes through this function.
    const NestingGuard nesting(body);
    const Location at = body.tokens.peek().at;
    if (!body.tokens.accept("not"))
        return parse_comparison(body);
    const Operand operand = parse_negation(body);
    load_condition(body, operand);
    body.code.emit(Op::Not);
    return number_on_stack(at);
}

/// Parses a chain of `and` or of `or`, as `keyword` says, with short-circuit evaluation.
Operand parse_logical(Body& body, std::string_view keyword, OperandParser parse_operand) {
    Operand left = parse_operand(body);
    while (body.tokens.accept(keyword)) {
        // A copy of the left side is tested. If it decides the result, the original stays on the stack.
        load_condition(body, left);
        body.code.emit(Op::Copy);
        if (keyword == "or")
            body.code.emit(Op::Not);
        const ForwardJump past_right_side = body.code.jump_if_false();

        // Otherwise the right side takes its place.
        body.code.emit(Op::Drop);
        const Operand right = parse_operand(body);
        load_condition(body, right);
        body.code.patch_jump(past_right_side);

        // Negating twice turns any true value into 1.
        body.code.emit(Op::Not);
        body.code.emit(Op::Not);
        left = number_on_stack(left.at);
    }
    return left;
}

Operand parse_conjunction(Body& body) {
    return parse_logical(body, "and", parse_negation);
}

/// Whether the next tokens are a dot, a word and an opening parenthesis.
bool is_at_method_call(const TokenCursor& tokens) {
    return tokens.next_is(".") && tokens.peek(1).kind == Token::Word && tokens.next_is("(", 2);
}

} // namespace

Operand parse_expression(Body& body) {
    return parse_logical(body, "or", parse_conjunction);
}

void parse_expression_as(Body& body, const Type& wanted) {
    const Operand operand = parse_expression(body);
    load_as(body, operand, wanted);
}

Operand parse_postfix(Body& body) {
    Operand operand = parse_primary(body);
    while (body.tokens.next_is("."))
        operand = parse_member_access(body, operand);
    return operand;
}

Operand parse_receiver(Body& body) {
    Operand operand = parse_primary(body);
    while (body.tokens.next_is(".") && !is_at_method_call(body.tokens))
        operand = parse_member_access(body, operand);
    return operand;
}

} // namespace wild::script
