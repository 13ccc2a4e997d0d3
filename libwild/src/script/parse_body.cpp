// Compiles the body of one method or mode, and holds the steps that statements and expressions share.
#include "script/parse_body.hpp"

#include "script/type_check.hpp"

#include <fmt/core.h>

namespace wild::script {
namespace {

constexpr int max_nesting_depth = 24;

} // namespace

void compile_body(Program& program, Method& method) {
    Body body{.program = program,
              .code = program.code,
              .method = method,
              .self = *method.owner,
              .tokens = method.body,
              .locals = LocalScope(method, program.symbols)};
    method.address = body.code.begin_method();
    parse_block(body);
    body.tokens.expect("end");
    body.code.end_method(method, body.locals.frame_size());
}

NestingGuard::NestingGuard(Body& body) : body_(body) {
    if (body.nesting_depth == max_nesting_depth)
        throw Problem(body.tokens.peek().at,
                      fmt::format("this is nested deeper than the limit of {}", max_nesting_depth));
    ++body.nesting_depth;
}

NestingGuard::~NestingGuard() {
    --body_.nesting_depth;
}

Operand load(Body& body, const Operand& operand) {
    check_has_value(operand.type, operand.at);
    body.code.load(operand.storage, operand.slot);
    return {.type = operand.type, .at = operand.at, .scene_object = operand.scene_object};
}

void load_as(Body& body, const Operand& operand, const Type& wanted) {
    load(body, operand);
    check_assignable(operand.type, wanted, operand.at);
}

void load_condition(Body& body, const Operand& operand) {
    load(body, operand);
    check_condition(operand.type, operand.at);
}

Storage begin_variable_access(Body& body) {
    if (!body.method.is_mode())
        return Storage::FrameSlot;
    body.code.emit(Op::Self);
    return Storage::ObjectSlot;
}

} // namespace wild::script
