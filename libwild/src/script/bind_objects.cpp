// Parses each scripted object's `with` field, and writes the record from which the engine starts the object's script.
//
//   with = {name "=" constant [","]}
#include "script/bind_objects.hpp"

#include "script/parse_constants.hpp"
#include "script/type_check.hpp"

#include <fmt/core.h>

#include <map>

namespace wild::script {
namespace {

/// Parses the `with` field of one object. Throws a Problem at the first error.
///
/// The front end has already resolved the paths that it could, since only it can follow links and instances. It has
/// replaced each of them by the word `self`, and has given the object a WITH friend for each, in the same order.
class WithParser {
public:
    WithParser(Program& program, const Definition& definition, ObjectIndex object, std::span<const Token> tokens)
        : program_(program), definition_(definition), tokens_(tokens) {
        for (const Friend& each : program.scene.graph()[object].friends)
            if (each.tag == tag::With)
                resolved_paths_.push_back(each.target);
    }

    /// Returns the initial value of each property: that which the field gives, or else that of the definition.
    std::vector<std::int32_t> parse() {
        std::vector<std::int32_t> values;
        values.reserve(definition_.properties.size());
        for (const Property& property : definition_.properties)
            values.push_back(property.initial_value);

        while (!tokens_.at_end()) {
            const Token& name = tokens_.expect_name();
            const std::size_t slot = require_property(name);
            tokens_.expect("=");
            const Constant constant = parse_value();
            if (tokens_.next_is("."))
                throw Problem(
                    fmt::format("the path for {} leads to no {}", quote(name.text), quote(tokens_.peek(1).text)));
            check_assignable(constant.type, definition_.properties[slot].type, name.at);
            values[slot] = constant.value;
            tokens_.accept(",");
        }
        return values;
    }

private:
    /// Returns the slot of a property. Throws a Problem if the definition has none of this name.
    std::size_t require_property(const Token& name) const {
        const std::optional<std::size_t> slot = definition_.find_property(name.text);
        if (slot)
            return *slot;
        Suggestion suggestion(name.text);
        definition_.suggest_properties(suggestion);
        throw Problem(fmt::format("{} has no property {}", quote(definition_.name), quote(name.text)),
                      suggestion.fix());
    }

    Constant parse_value() {
        const bool is_resolved_path = tokens_.next_is("self") && next_resolved_path_ < resolved_paths_.size();
        if (!is_resolved_path)
            return parse_constant(program_, tokens_);
        const Token& placeholder = tokens_.take();
        const ObjectIndex target = resolved_paths_[next_resolved_path_];
        ++next_resolved_path_;
        return object_constant(program_, target, placeholder.at);
    }

    Program& program_;
    const Definition& definition_;
    TokenCursor tokens_;
    std::vector<ObjectIndex> resolved_paths_;
    std::size_t next_resolved_path_ = 0;
};

/// Binds objects one at a time. Objects that have the same definition and initial values share one record.
class ObjectBinder {
public:
    ObjectBinder(Graph& graph, Program& program) : graph_(graph), program_(program) {}

    /// Binds an object if it has a script. Any Problem that this throws has no location of its own, because the text
    /// of a field is not a file: it is to be reported at the object.
    void bind_if_scripted(ObjectIndex object) {
        try {
            if (!program_.scene.definition_name(object).empty())
                bind(object);
            else if (graph_.attribute(object, tag::With))
                throw Problem("there is none for 'with' to give values to");
        } catch (const Problem& problem) {
            throw Problem(fmt::format("script: {}", problem.what()), problem.fix());
        }
    }

    std::size_t bound_count() const { return bound_count_; }

private:
    /// For each set of initial values, the address of the record that has been written with it.
    using RecordAddresses = std::map<std::vector<std::int32_t>, std::size_t>;

    void bind(ObjectIndex object) {
        const Definition& definition = program_.symbols.require_definition(program_.scene.definition_name(object), {});
        check_suits_object(definition, graph_[object].type);

        const Source with{.path = {}, .text = std::string(text_attribute(graph_, object, tag::With))};
        const std::vector<Token> tokens = read_tokens(with);
        const std::vector<std::int32_t> initial_values = WithParser(program_, definition, object, tokens).parse();

        const auto address = static_cast<std::uint16_t>(find_or_add_record(definition, initial_values));
        graph_.set(object, tag::Definition, bytes_of(format::U16{address}));
        if (definition.is_prompt)
            mark_arenas_prompt(object);
        ++bound_count_;
    }

    /// Checks that a definition which is meant for the world or for an arena is not given to anything else.
    void check_suits_object(const Definition& definition, TypeId type_id) const {
        const SymbolTable& symbols = program_.symbols;
        if (definition.derives_from(symbols.world_definition) && type_id != type::World)
            throw Problem(fmt::format("{} derives from World, so only the world can have it", quote(definition.name)));
        if (definition.derives_from(symbols.piece_definition) && type_id != type::Arena)
            throw Problem(fmt::format("{} derives from Piece, so only an arena can have it", quote(definition.name)));
    }

    std::size_t find_or_add_record(const Definition& definition, const std::vector<std::int32_t>& initial_values) {
        RecordAddresses& addresses = records_[&definition];
        if (!addresses.contains(initial_values))
            addresses[initial_values] = program_.code.add_definition(definition, initial_values);
        return addresses.at(initial_values);
    }

    /// Sets the PROMPT attribute of each arena that is or holds an object.
    void mark_arenas_prompt(ObjectIndex object) {
        for (std::optional ancestor = object; ancestor; ancestor = graph_[*ancestor].parent)
            if (graph_[*ancestor].type == type::Arena)
                graph_.set(*ancestor, tag::Prompt, bytes_of(std::uint8_t{1}));
    }

    Graph& graph_;
    Program& program_;
    std::map<const Definition*, RecordAddresses> records_;
    std::size_t bound_count_ = 0;
};

} // namespace

std::size_t bind_objects(Graph& graph, Program& program, ObjectReport& report) {
    ObjectBinder binder(graph, program);
    for (const ObjectIndex object : graph.walk())
        report.attempt(object, [&] { binder.bind_if_scripted(object); });
    return binder.bound_count();
}

} // namespace wild::script
