// The parser for all that lies outside the bodies of methods. It fills the symbol table.
//
//   module     = {const | extern | definition}
//   const      = "const" name "=" constant
//   extern     = "extern" name parameters
//   definition = ["prompt"] "object" name [":" name] {property | method | mode} "end"
//   property   = "property" name [annotation] ["=" constant]
//   method     = "method" name parameters block "end"
//   mode       = "mode" name block "end"
//   parameters = "(" [name [annotation] {"," name [annotation]}] ")"
#pragma once

#include "base/report.hpp"
#include "script/program.hpp"

namespace wild::script {

/// A `const` or an `extern` that has been found but not yet parsed.
struct GlobalDeclaration {
    bool is_extern = false;
    TokenCursor tokens; ///< The position of the name.
};

/// A definition whose name is in the symbol table, but whose base and members have not yet been parsed.
struct DefinitionDeclaration {
    Definition* definition = nullptr;
    TokenCursor tokens; ///< The position just after the name.
};

/// What the first pass finds in all the modules, in source order.
struct Declarations {
    std::vector<GlobalDeclaration> globals;
    std::vector<DefinitionDeclaration> definitions;
};

/// The first pass. Enters the names of a module's definitions in the symbol table, so that any declaration can use
/// them as types, and notes where each declaration starts. Throws a Problem at the first error.
void scan_module(SymbolTable& symbols, TokenCursor tokens, Declarations& declarations);

/// The second pass. Enters a constant or an extern in the symbol table. Throws a Problem at the first error.
void parse_global(Program& program, const GlobalDeclaration& declaration);

/// The third pass. Gives each definition its base, its properties and its methods, whose bodies are skipped. Reports
/// the first error in each definition.
void parse_definitions(Program& program, std::span<const DefinitionDeclaration> declarations, Report& report);

/// Parses the parameters of a method or an extern, with their parentheses. A parameter is a number by default.
std::vector<Parameter> parse_parameters(const SymbolTable& symbols, TokenCursor& tokens);

/// Skips past the `end` that matches `opener`, a keyword that has been consumed. Throws a Problem if there is none.
void skip_to_matching_end(TokenCursor& tokens, const Token& opener);

} // namespace wild::script
