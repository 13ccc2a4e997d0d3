// The parser for the bodies of methods and modes. Each `parse_` function consumes one construct, checks its types and
// emits its code, and throws a Problem at the first error.
#pragma once

#include "script/local_scope.hpp"
#include "script/program.hpp"

namespace wild::script {

/// The last pass. Compiles the body of a method or a mode, and sets its address. Throws a Problem at the first error.
void compile_body(Program& program, Method& method);

/// The parser's state within one method or mode.
struct Body {
    Program& program;
    CodeGenerator& code; ///< The program's code.
    const Method& method;
    const Definition& self; ///< The definition that declares the method.
    TokenCursor tokens;
    LocalScope locals;
    int nesting_depth = 0; ///< The number of NestingGuards that are alive.
};

/// Describes an expression that has been parsed. A variable or a property is not loaded onto the stack at once,
/// because the parser cannot yet tell whether it will be read or assigned to. Wirth calls this record an item.
struct Operand {
    Type type;
    Location at; ///< Where errors about the expression are shown.
    Storage storage = Storage::Stack;
    std::size_t slot = 0; ///< Unused if the value is on the stack.
    bool is_call = false; ///< Whether the expression is a call, and so may stand alone as a statement.
    std::optional<ObjectIndex> scene_object{}; ///< The object that the expression names, if it is a path.
};

/// Counts one level of nested blocks or expressions while it lives. Limiting the depth bounds both the parser's
/// recursion and the room that an expression takes on the interpreter's stack.
class NestingGuard {
public:
    /// Throws a Problem if the nesting is too deep.
    explicit NestingGuard(Body& body);
    ~NestingGuard();
    NestingGuard(const NestingGuard&) = delete;
    NestingGuard& operator=(const NestingGuard&) = delete;

private:
    Body& body_;
};

/// Emits code that leaves an operand's value on the stack, and returns the operand that describes it there.
Operand load(Body& body, const Operand& operand);
/// Loads an operand, and checks that it may be used as a value of type `wanted`.
void load_as(Body& body, const Operand& operand, const Type& wanted);
/// Loads an operand, and checks that it can be tested for truth.
void load_condition(Body& body, const Operand& operand);

/// Returns where the variables of this body are stored. For a mode that is in `self`, so this emits code to push it.
Storage begin_variable_access(Body& body);

// These are in parse_statements.cpp.

/// Parses statements up to the `end`, `else` or `elseif` that closes the block, and leaves that keyword unconsumed.
void parse_block(Body& body);

// These are in parse_expressions.cpp.

Operand parse_expression(Body& body);
/// Parses an expression that must be of type `wanted`, and leaves its value on the stack.
void parse_expression_as(Body& body, const Type& wanted);
/// Parses a primary expression and the members that follow it, such as `Town.Guard.post.Ring()`.
Operand parse_postfix(Body& body);
/// Parses a postfix expression up to its first call of a method, and leaves the dot before that method unconsumed.
Operand parse_receiver(Body& body);

// These are in parse_names.cpp.

/// Parses an expression that starts with a name: a variable, a property, a constant, a path or a call.
Operand parse_name(Body& body);
/// Parses a property or a call of a method, from its name onwards. `owner` is an object, and is on the stack.
Operand parse_member(Body& body, const Operand& owner);
/// Parses an argument for each parameter, with the parentheses, and leaves their values on the stack.
void parse_arguments(Body& body, std::span<const Parameter> parameters);
/// Looks up a method or a mode of `owner`, which is an object. Throws a Problem if it has none of that name and kind.
const Method& require_method(const Body& body, const Operand& owner, const Token& name, MethodKind kind);

} // namespace wild::script
