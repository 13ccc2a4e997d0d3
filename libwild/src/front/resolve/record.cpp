#include "front/resolve/record.hpp"

#include <fmt/format.h>

namespace wild {
namespace {

/// Pairs of lists: two ways to say one thing. An object gives one way, and an override replaces the other.
constexpr std::array<std::array<std::string_view, 2>, 6> rivals{{
    {"rotation", "i j k target quaternion"},
    {"sector-id", "target"},
    {"target", "i j k"},
    {"spot", "position parent"},
    {"points", "PointA PointB PointC"},
    {"texels", "TxA TyA TxB TyB TxC TyC"},
}};

bool in_list(std::string_view word, std::string_view list) {
    for (auto item = take_item(list); !item.empty(); item = take_item(list))
        if (item == word)
            return true;
    return false;
}

bool are_rivals(const FieldSpec& a, const FieldSpec& b) {
    return !a.declared && !b.declared && std::ranges::any_of(rivals, [&](const auto& pair) {
        return (a.word == pair[0] && in_list(b.word, pair[1])) || (b.word == pair[0] && in_list(a.word, pair[1]));
    });
}

} // namespace

std::string spell(std::string_view word, Location at) {
    return at.source != nullptr && at.source->dialect == Dialect::Wabl ? std::string(word) : lower(word);
}

bool Record::overridden(const FieldSpec& spec, std::size_t earlier) const {
    return std::ranges::any_of(given().first(earlier), [&](const Given& other) {
        return other.spec == &spec || are_rivals(*other.spec, spec);
    });
}

void Record::add(const Node& node, const Element* author, std::string_view skip) {
    const std::size_t earlier = given_.size();
    for (const Field& field : node.fields) {
        if (same_word(field.word, skip))
            continue;
        const FieldSpec* spec = type_.field(field.word);
        if (spec == nullptr) {
            report_unknown(field, node.at.source);
            continue;
        }
        if (overridden(*spec, earlier))
            continue;
        const Location at{node.at.source, field.word_offset};
        for (const Given& other : given().subspan(earlier)) {
            if (other.spec == spec)
                report_.error(at, fmt::format("{} is given twice", quote(field.word)), "remove one");
            else if (are_rivals(*other.spec, *spec))
                report_.error(
                    at, fmt::format("{} and {} contradict each other", quote(other.field->word), quote(field.word)),
                    "remove one");
        }
        given_.push_back({spec, &field, node.at.source, author});
    }
}

void Record::remove(std::string_view word) {
    if (const Given* found = find(word))
        given_.erase(given_.begin() + (found - given_.data()));
}

void Record::report_unknown(const Field& field, const Source* source) const {
    Suggestion suggestion(field.word);
    std::vector<std::string_view> words;
    suggestion.consider("name");
    for (const FieldSpec& spec : type_.fields) {
        suggestion.consider(spec.word);
        if (!spec.word.empty())
            words.push_back(spec.word);
    }
    const Location at{source, field.word_offset};
    report_.error(
        at, fmt::format("{} has no field {}", type_.is_game() ? type_.word : spell(type_.word, at), quote(field.word)),
        suggestion.fix(same_word(field.word, "mesh") ? "put a sector with that mesh inside it"
                       : words.empty()               ? "remove it"
                                                     : fmt::format("use one of: {}", fmt::join(words, ", "))));
}

const Given* Record::find(const FieldSpec& spec) const {
    for (const Given& given : given_)
        if (given.spec == &spec)
            return &given;
    return nullptr;
}

const Given* Record::require(std::string_view word) const {
    const Given* given = find(word);
    if (given == nullptr)
        report_missing(word);
    return given;
}

void Record::report_missing(std::string_view word) const {
    const bool wabl = at_.source->dialect == Dialect::Wabl;
    report_.error(at_, fmt::format("this {} lacks {}", spell(type_.word, at_), quote(word)),
                  wabl ? fmt::format("add !${}/[...]", word) : fmt::format("add {}=\"...\"", word));
}

const TypeSpec* type_of(const Node& node, const Schema& schema, Report& report) {
    const TypeSpec* type = schema.find(node.word);
    if (type == nullptr) {
        Suggestion suggestion(node.word);
        for (const TypeSpec& known : schema.types())
            suggestion.consider(known.is_game() ? known.word : spell(known.word, node.at));
        if (node.at.source->dialect == Dialect::Wabl) {
            suggestion.consider("Ref");
            suggestion.consider("Vek");
        }
        report.error(node.at, fmt::format("unknown type {}", quote(node.word)),
                     suggestion.fix(fmt::format("declare it with a {}", spell("Type", node.at))));
    }
    return type;
}

bool check_holds(const TypeSpec& parent, const TypeSpec& child, Location at, const Schema& schema, Report& report) {
    if (child.is_in(parent.holds) || (child.id == type::Link && parent.holds.ends_with("game")))
        return true;
    std::vector<std::string> homes;
    for (const TypeSpec& home : schema.types())
        if (child.is_in(home.holds) && !home.is_game())
            homes.push_back(spell(home.word, at));
    report.error(at, fmt::format("{} cannot hold {}", spell(parent.word, at), spell(child.word, at)),
                 homes.empty() ? "move it out" : fmt::format("move it into: {}", fmt::join(homes, ", ")));
    return false;
}

Record leaf_record(const Node& node, const TypeSpec& type, const Schema& schema, Report& report) {
    for_each_child(node, type, schema, report, [](const Node&, const TypeSpec&) {});
    return {type, node, report};
}

} // namespace wild
