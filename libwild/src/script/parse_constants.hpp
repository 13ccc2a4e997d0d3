// The grammar rules that declarations, method bodies and `with` fields share. None of them emits an operation.
// Each function consumes what it parses, and throws a Problem at the first error.
#pragma once

#include "script/program.hpp"

namespace wild::script {

/// annotation = ":" ("number" | "text" | name)
///
/// Returns nothing if no colon is next.
std::optional<Type> parse_type_annotation(const SymbolTable& symbols, TokenCursor& tokens);

/// path = ("World" | name) {"." name}
///
/// Consumes only as many names as lead to objects of the scene, since a property or a method may follow them. Returns
/// the last of those objects, or nothing if the first name is not that of an object.
std::optional<ObjectIndex> parse_path(const SceneObjects& scene, TokenCursor& tokens);

/// constant = ["-"] integer | string | "true" | "false" | "none" | name | path
///
/// A string is added to the code as data, so this must not parse one in the middle of a method's code.
Constant parse_constant(Program& program, TokenCursor& tokens);

/// The constant that refers to an object of the scene. Throws a Problem at `at` if the object has no handle.
Constant object_constant(const Program& program, ObjectIndex object, Location at);

/// Adds a string to the code as data, and returns the constant that refers to it.
Constant text_constant(Program& program, std::string_view text);

} // namespace wild::script
