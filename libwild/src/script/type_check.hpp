// The typing rules of the script language. Each `check_` function throws a Problem at `at` if its rule is broken.
#pragma once

#include "script/program.hpp"

namespace wild::script {

/// The type of an object of the scene: that of its definition, or `Object` if it has no known definition.
Type type_of_object(const Program& program, ObjectIndex object);

/// The type of a new variable or property: the declared type if there is one, and else that of its initial value.
Type type_of_variable(const SymbolTable& symbols, const std::optional<Type>& declared, const Type& initial);

/// Checks that a value of type `given` may be used where `wanted` is needed. An object may stand for any of its bases,
/// and `none` for any object. There are no other conversions.
void check_assignable(const Type& given, const Type& wanted, Location at);

/// Checks that an expression gives a value.
void check_has_value(const Type& type, Location at);

/// Checks that a value can be tested for truth. A number is true unless it is 0, and an object unless it is none.
void check_condition(const Type& type, Location at);

/// Checks that a value is an object, so that a dot and the name of a member may follow it.
void check_has_members(const SymbolTable& symbols, const Type& type, Location at);

/// Checks that a name does not differ only in letter case from that of a message that the engine sends.
void check_method_name(const SymbolTable& symbols, const Token& name);

/// Checks that a method which the engine calls, such as `Init` or `Enter`, has the signature that the engine assumes.
void check_engine_signature(const SymbolTable& symbols, const Method& method, const Token& name);

/// Checks that a method may replace `previous`, which its definition already has under the same name.
void check_override(const Method& method, const Method& previous, const Token& name);

} // namespace wild::script
