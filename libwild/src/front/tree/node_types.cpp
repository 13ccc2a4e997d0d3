// Checks the types of nodes against schema.def, and words the errors.
#include "front/tree/node_types.hpp"

#include "front/parse/spelling.hpp"

#include <fmt/format.h>

namespace wild {

bool is_geometry_node(const Node& node) {
    return node.is("nebula") || node.is("wire") || node.is("shell");
}

bool is_entry_node(const Node& node) {
    return node.is("set") || node.is("add") || node.is("key") || node.is("lock");
}

const TypeSpec* find_type_or_report(std::string_view word, Location at, const Schema& schema, Report& report) {
    if (const TypeSpec* const type = schema.find(word))
        return type;

    Suggestion suggestion(word);
    for (const TypeSpec& known : schema.types())
        suggestion.consider(known.is_game() ? known.word : spell_word(known.word, at));
    if (at.source->dialect == Dialect::Wabl) {
        suggestion.consider("Ref");
        suggestion.consider("Vek");
    }
    report.error(at, fmt::format("unknown type {}", quote(word)),
                 suggestion.fix(fmt::format("declare it with a {}", spell_word("Type", at))));
    return nullptr;
}

bool check_may_hold(const TypeSpec& parent, const TypeSpec& child, Location at, const Schema& schema, Report& report) {
    if (child.is_in(parent.holds))
        return true;
    // The type of a part's root is not known before linking, so a link to it may stand wherever a game's object may.
    const bool holds_game_objects = parent.holds.ends_with("game");
    if (child.id == type::Link && holds_game_objects)
        return true;

    std::vector<std::string> valid_parents;
    for (const TypeSpec& candidate : schema.types()) {
        if (child.is_in(candidate.holds) && !candidate.is_game())
            valid_parents.push_back(spell_word(candidate.word, at));
    }
    std::string fix = "move it out";
    if (!valid_parents.empty())
        fix = fmt::format("move it into: {}", fmt::join(valid_parents, ", "));
    report.error(at, fmt::format("{} cannot hold {}", spell_word(parent.word, at), spell_word(child.word, at)), fix);
    return false;
}

const TypeSpec* check_child_type(const TypeSpec& parent, const Node& child, const Schema& schema, Report& report) {
    const TypeSpec* const type = find_type_or_report(child.word, child.at, schema, report);
    if (type == nullptr || !check_may_hold(parent, *type, child.at, schema, report))
        return nullptr;
    return type;
}

FieldSet leaf_fields(const Node& node, const TypeSpec& type, const Schema& schema, Report& report) {
    for (const Node& child : node.children)
        check_child_type(type, child, schema, report);
    return {type, node, report};
}

} // namespace wild
