// Parses the top level of a module: finds its declarations, and reads its constants and externs.
// parse_declarations.hpp has the grammar.
#include "script/parse_constants.hpp"
#include "script/parse_declarations.hpp"

#include <fmt/core.h>

namespace wild::script {
namespace {

constexpr std::size_t max_parameters = 8;

/// A `const` or an `extern` has no terminator. It runs up to the next line that starts with a keyword.
bool is_at_end_of_global(const TokenCursor& tokens) {
    const Token& next = tokens.peek();
    return tokens.at_end() || (next.starts_line && is_keyword(next.text));
}

void scan_global(TokenCursor& tokens, Declarations& declarations) {
    const Token& keyword = tokens.take();
    declarations.globals.push_back({.is_extern = keyword.text == "extern", .tokens = tokens});
    while (!is_at_end_of_global(tokens))
        tokens.take();
}

void scan_definition(SymbolTable& symbols, TokenCursor& tokens, Declarations& declarations) {
    const bool is_declared_prompt = tokens.accept("prompt");
    if (!tokens.next_is("object"))
        tokens.throw_expected("'object', 'const' or 'extern'");
    const Token& keyword = tokens.take();
    const Token& name = tokens.expect_name();
    if (symbols.find_definition(name.text) != nullptr)
        throw Problem(name.at, fmt::format("{} is already defined", quote(name.text)));

    symbols.definitions.push_back({.name = name.text, .is_prompt = is_declared_prompt});
    declarations.definitions.push_back({.definition = &symbols.definitions.back(), .tokens = tokens});
    skip_to_matching_end(tokens, keyword);
}

} // namespace

void scan_module(SymbolTable& symbols, TokenCursor tokens, Declarations& declarations) {
    while (!tokens.at_end()) {
        if (tokens.next_is("const") || tokens.next_is("extern"))
            scan_global(tokens, declarations);
        else
            scan_definition(symbols, tokens, declarations);
    }
}

void parse_global(Program& program, const GlobalDeclaration& declaration) {
    SymbolTable& symbols = program.symbols;
    TokenCursor tokens = declaration.tokens;
    const Token& name = tokens.expect_name();
    if (symbols.externs.contains(name.text) || symbols.constants.contains(name.text))
        throw Problem(name.at, fmt::format("{} is already declared", quote(name.text)));

    if (declaration.is_extern) {
        Extern function;
        function.number = static_cast<std::uint16_t>(symbols.externs.size());
        function.parameters = parse_parameters(symbols, tokens);
        symbols.externs.emplace(name.text, std::move(function));
    } else {
        tokens.expect("=");
        const Constant constant = parse_constant(program, tokens);
        symbols.constants.emplace(name.text, constant);
    }
    if (!is_at_end_of_global(tokens))
        tokens.throw_expected("the next declaration");
}

std::vector<Parameter> parse_parameters(const SymbolTable& symbols, TokenCursor& tokens) {
    std::vector<Parameter> parameters;
    tokens.expect("(");
    while (!tokens.accept(")")) {
        if (!parameters.empty())
            tokens.expect(",");
        const Token& name = tokens.expect_name();
        const bool is_repeated = std::ranges::find(parameters, name.text, &Parameter::name) != parameters.end();
        if (is_repeated || parameters.size() == max_parameters)
            throw Problem(name.at, fmt::format("there can be {} parameters, with distinct names", max_parameters));
        const std::optional<Type> declared_type = parse_type_annotation(symbols, tokens);
        parameters.push_back({.name = name.text, .type = declared_type.value_or(number_type)});
    }
    return parameters;
}

void skip_to_matching_end(TokenCursor& tokens, const Token& opener) {
    std::vector<const Token*> open_blocks{&opener};
    while (!open_blocks.empty()) {
        // Definitions do not nest, and methods lie directly in a definition. So one that starts anywhere else shows
        // that the innermost block lacks its `end`.
        const Token& innermost = *open_blocks.back();
        const bool starts_method = tokens.next_is("method") || tokens.next_is("mode");
        const bool is_misplaced = tokens.next_is("object") || (starts_method && innermost.text != "object");
        if (tokens.at_end() || is_misplaced)
            throw Problem(innermost.at, fmt::format("this {} has no 'end'", quote(innermost.text)));

        if (starts_method || tokens.next_is("if") || tokens.next_is("while"))
            open_blocks.push_back(&tokens.peek());
        else if (tokens.next_is("end"))
            open_blocks.pop_back();
        tokens.take();
    }
}

} // namespace wild::script
