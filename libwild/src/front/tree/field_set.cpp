// Matches the fields of nodes with the schema, and applies the overrides of links and instances.
#include "front/tree/field_set.hpp"

#include "front/parse/spelling.hpp"

#include <fmt/format.h>

namespace wild {
namespace {

/// A built-in field, and the fields that say the same thing in another way. One node may use only one of the ways, and
/// an override in one way replaces the other.
struct AlternativeFields {
    std::string_view word;
    std::string_view alternatives; ///< Words with spaces between them.
};

constexpr std::array alternative_fields{
    AlternativeFields{"rotation", "i j k target quaternion"},
    AlternativeFields{"sector-id", "target"},
    AlternativeFields{"target", "i j k"},
    AlternativeFields{"spot", "position parent"},
    AlternativeFields{"points", "PointA PointB PointC"},
    AlternativeFields{"texels", "TxA TyA TxB TyB TxC TyC"},
};

bool lists_alternative(const AlternativeFields& row, std::string_view word) {
    std::string_view rest = row.alternatives;
    while (!rest.empty()) {
        const std::string_view alternative = take_item(rest);
        if (alternative == word)
            return true;
    }
    return false;
}

bool are_alternatives(const FieldSpec& a, const FieldSpec& b) {
    if (a.declared || b.declared)
        return false;
    for (const AlternativeFields& row : alternative_fields) {
        if (a.word == row.word && lists_alternative(row, b.word))
            return true;
        if (b.word == row.word && lists_alternative(row, a.word))
            return true;
    }
    return false;
}

bool is_overridden(const FieldSpec& spec, std::span<const FieldValue> overrides) {
    for (const FieldValue& other : overrides) {
        if (other.spec == &spec || are_alternatives(*other.spec, spec))
            return true;
    }
    return false;
}

/// Reports each earlier field of the same node that `value` repeats or contradicts.
void report_conflicts(const FieldValue& value, std::span<const FieldValue> earlier_values, Report& report) {
    const std::string_view word = value.field->word;
    const Location at{value.source, value.field->word_offset};
    for (const FieldValue& earlier : earlier_values) {
        if (earlier.spec == value.spec) {
            report.error(at, fmt::format("{} is given twice", quote(word)), "remove one");
        } else if (are_alternatives(*earlier.spec, *value.spec)) {
            report.error(at, fmt::format("{} and {} contradict each other", quote(earlier.field->word), quote(word)),
                         "remove one");
        }
    }
}

std::string fix_for_unknown_field(const TypeSpec& type, std::string_view word) {
    Suggestion suggestion(word);
    suggestion.consider("name");
    std::vector<std::string_view> known_words;
    for (const FieldSpec& spec : type.fields) {
        if (spec.word.empty())
            continue;
        suggestion.consider(spec.word);
        known_words.push_back(spec.word);
    }

    if (same_word(word, "mesh"))
        return suggestion.fix("put a sector with that mesh inside it");
    if (known_words.empty())
        return suggestion.fix("remove it");
    return suggestion.fix(fmt::format("use one of: {}", fmt::join(known_words, ", ")));
}

void report_unknown_field(const TypeSpec& type, const Field& field, const Source* source, Report& report) {
    const Location at{source, field.word_offset};
    const std::string type_word = type.is_game() ? type.word : spell_word(type.word, at);
    report.error(at, fmt::format("{} has no field {}", type_word, quote(field.word)),
                 fix_for_unknown_field(type, field.word));
}

} // namespace

FieldSet::FieldSet(const TypeSpec& type, const Node& node, Report& report) : FieldSet(type, node.at, report) {
    add(node);
}

void FieldSet::add(const Node& node, const SceneObject* written_on, std::string_view skipped_word) {
    const std::size_t override_count = values_.size();
    for (const Field& field : node.fields) {
        if (same_word(field.word, skipped_word))
            continue;
        const FieldSpec* const spec = type_.field(field.word);
        if (spec == nullptr) {
            report_unknown_field(type_, field, node.at.source, report_);
            continue;
        }
        if (is_overridden(*spec, values().first(override_count)))
            continue;

        const FieldValue value{.spec = spec, .field = &field, .source = node.at.source, .written_on = written_on};
        report_conflicts(value, values().subspan(override_count), report_);
        values_.push_back(value);
    }
}

void FieldSet::remove(std::string_view word) {
    if (const FieldValue* const value = find(word)) {
        const std::ptrdiff_t index = value - values_.data();
        values_.erase(values_.begin() + index);
    }
}

const FieldValue* FieldSet::find(const FieldSpec& spec) const {
    for (const FieldValue& value : values_) {
        if (value.spec == &spec)
            return &value;
    }
    return nullptr;
}

bool FieldSet::has_any(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [&](std::string_view word) { return has(word); });
}

const FieldValue* FieldSet::require(std::string_view word) const {
    const FieldValue* const value = find(word);
    if (value == nullptr)
        report_missing(word);
    return value;
}

void FieldSet::report_missing(std::string_view word) const {
    const bool is_wabl = at_.source->dialect == Dialect::Wabl;
    const std::string fix = is_wabl ? fmt::format("add !${}/[...]", word) : fmt::format("add {}=\"...\"", word);
    report_.error(at_, fmt::format("this {} lacks {}", spell_word(type_.word, at_), quote(word)), fix);
}

void FieldSet::report_bad_value(const FieldValue& value, const Problem& problem) const {
    report_.error(value.at(), fmt::format("{}: {}", value.spec->word, problem.what()), problem.fix());
}

} // namespace wild
