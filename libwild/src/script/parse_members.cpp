// Parses the inside of each definition: its base, its properties, and the signatures of its methods and modes.
// parse_declarations.hpp has the grammar.
#include "script/parse_constants.hpp"
#include "script/parse_declarations.hpp"
#include "script/type_check.hpp"

#include <wild_engine.h>

#include <fmt/core.h>

namespace wild::script {
namespace {

/// The numbers from WILD_MESSAGE_OWN upwards are for a game's own messages.
constexpr std::size_t max_messages = 1000;
static_assert(max_messages < WILD_MESSAGE_OWN);

/// The arguments of a `check_assignable` that must wait until every definition has its base.
struct DeferredCheck {
    Type given;
    Type wanted;
    Location at;
};

/// Parses one definition, from just after its name to its `end`. Throws a Problem at the first error.
class MemberParser {
public:
    MemberParser(Program& program, const DefinitionDeclaration& declaration, std::vector<DeferredCheck>& deferred)
        : program_(program), symbols_(program.symbols), definition_(*declaration.definition),
          tokens_(declaration.tokens), deferred_(deferred) {}

    void parse() {
        inherit_from(parse_base());
        while (!tokens_.accept("end")) {
            if (tokens_.next_is("property"))
                parse_property();
            else if (tokens_.next_is("method"))
                parse_method(MethodKind::Method);
            else if (tokens_.next_is("mode"))
                parse_method(MethodKind::Mode);
            else
                tokens_.throw_expected("'property', 'method', 'mode' or 'end'");
        }
    }

private:
    const Definition& parse_base() {
        if (!tokens_.accept(":"))
            return symbols_.object_definition;
        const Token& name = tokens_.expect_name();
        const Definition& base = symbols_.require_definition(name.text, name.at);
        const bool has_been_parsed = base.derives_from(symbols_.object_definition);
        if (!has_been_parsed)
            throw Problem(name.at, fmt::format("{} must be defined before what derives from it", quote(name.text)));
        return base;
    }

    void inherit_from(const Definition& base) {
        definition_.base = &base;
        definition_.is_prompt = definition_.is_prompt || base.is_prompt;
        definition_.properties = base.properties;
        definition_.methods = base.methods;
    }

    void parse_property() {
        tokens_.expect("property");
        const Token& name = tokens_.expect_name();
        const std::optional<Type> declared_type = parse_type_annotation(symbols_, tokens_);
        const Location value_location = tokens_.peek(1).at; // The value, if there is one, follows an equals sign.
        const Constant initial = parse_initial_value(declared_type.value_or(number_type));

        const Type type = type_of_variable(symbols_, declared_type, initial.type);
        if (initial.type.kind == TypeKind::Object)
            deferred_.push_back({.given = initial.type, .wanted = type, .at = value_location});
        else
            check_assignable(initial.type, type, value_location);
        add_property({.name = name.text, .type = type, .initial_value = initial.value}, name.at);
    }

    /// Parses `= constant`. Without that, a property of this type starts as 0, none or the empty string.
    Constant parse_initial_value(const Type& type) {
        if (tokens_.accept("="))
            return parse_constant(program_, tokens_);
        if (type == text_type)
            return text_constant(program_, "");
        return {.type = type, .value = 0};
    }

    /// A property that the definition already has keeps its slot and its type, and gets only a new initial value.
    void add_property(const Property& property, Location at) {
        const std::optional<std::size_t> slot = definition_.find_property(property.name);
        if (slot) {
            Property& existing = definition_.properties[*slot];
            deferred_.push_back({.given = property.type, .wanted = existing.type, .at = at});
            existing.initial_value = property.initial_value;
            return;
        }
        definition_.properties.push_back(property);
        if (definition_.properties.size() > WILD_VALUES)
            throw Problem(at, fmt::format("the properties are over the limit of {}", WILD_VALUES));
    }

    void parse_method(MethodKind kind) {
        const Token& keyword = tokens_.take();
        const Token& name = tokens_.expect_name();
        check_method_name(symbols_, name);
        const std::uint16_t message = symbols_.message_number(name.text);
        std::vector<Parameter> parameters;
        if (kind == MethodKind::Method)
            parameters = parse_parameters(symbols_, tokens_);

        symbols_.methods.push_back({.kind = kind,
                                    .message = message,
                                    .parameters = std::move(parameters),
                                    .owner = &definition_,
                                    .body = tokens_});
        const Method& method = symbols_.methods.back();
        skip_to_matching_end(tokens_, keyword);
        check_engine_signature(symbols_, method, name);
        add_method(method, name);
    }

    /// Enters a method in the definition, in place of an inherited one of the same name.
    void add_method(const Method& method, const Token& name) {
        const Method*& entry = definition_.methods[name.text];
        const Method* const previous = entry;
        entry = &method;
        if (previous != nullptr)
            check_override(method, *previous, name);
        if (symbols_.message_names().size() > max_messages)
            throw Problem(name.at,
                          fmt::format("the names of methods and modes are over the limit of {}", max_messages));
    }

    Program& program_;
    SymbolTable& symbols_;
    Definition& definition_;
    TokenCursor tokens_;
    std::vector<DeferredCheck>& deferred_;
};

} // namespace

void parse_definitions(Program& program, std::span<const DefinitionDeclaration> declarations, Report& report) {
    std::vector<DeferredCheck> deferred;
    bool is_last_parsed = false;
    for (const DefinitionDeclaration& declaration : declarations)
        is_last_parsed = report.attempt({}, [&] { MemberParser(program, declaration, deferred).parse(); });
    if (!is_last_parsed)
        return;
    for (const DeferredCheck& check : deferred)
        report.attempt({}, [&] { check_assignable(check.given, check.wanted, check.at); });
}

} // namespace wild::script
