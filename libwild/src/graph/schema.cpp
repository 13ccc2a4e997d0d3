// Builds the vocabulary of scenes from the rows of schema.def, and extends it with a game's own types and fields.
#include "base/text.hpp"

#include <wild/schema.hpp>

#include <xxhash.h>

namespace wild {
namespace {

/// A row of schema.def that defines an attribute, a friend or a setting. FieldSpec explains the members.
struct FieldRow {
    std::string_view owners; ///< The type list of the types that have the field.
    std::string_view word;
    std::string_view symbol{};
    Kind kind;
    std::uint32_t tag = 0;
    std::string_view fallback{};
    std::string_view targets{};
    std::string_view doc;
};

// Including schema.def expands these macros once for each of its rows, and then undefines them.
constexpr FieldRow field_rows[] = {
#define WILD_ATTRIBUTE(NAME, TAG, OWNERS, WORD, KIND, FALLBACK, DOC)                                                   \
    {.owners = OWNERS, .word = WORD, .symbol = #NAME, .kind = Kind::KIND, .tag = TAG, .fallback = FALLBACK, .doc = DOC},
#define WILD_FRIEND(NAME, TAG, OWNERS, WORD, TARGETS, DOC)                                                             \
    {.owners = OWNERS, .word = WORD, .symbol = #NAME, .kind = Kind::Friend, .tag = TAG, .targets = TARGETS, .doc = DOC},
#define WILD_SETTING(OWNERS, WORD, KIND, FALLBACK, DOC)                                                                \
    {.owners = OWNERS, .word = WORD, .kind = Kind::KIND, .fallback = FALLBACK, .doc = DOC},
#include <wild/format/schema.def>
};

/// Settings are not stored, so they all have the tag 0.
constexpr bool are_tags_distinct() {
    for (const FieldRow& row : field_rows)
        if (row.tag != 0 && std::ranges::count(field_rows, row.tag, &FieldRow::tag) != 1)
            return false;
    return true;
}

static_assert(are_tags_distinct(), "Two rows of schema.def have the same tag.");

/// Adds the built-in fields that a type owns, except those whose word it already has a field for.
void add_built_in_fields(TypeSpec& type) {
    for (const FieldRow& row : field_rows) {
        if (!type.is_in(row.owners) || type.field(row.word) != nullptr)
            continue;
        type.fields.push_back({.word = std::string(row.word),
                               .symbol = std::string(row.symbol),
                               .kind = row.kind,
                               .tag = Tag{row.tag},
                               .fallback = row.fallback,
                               .targets = std::string(row.targets),
                               .doc = row.doc});
    }
}

std::deque<TypeSpec> make_built_in_types() {
    std::deque<TypeSpec> types;
#define WILD_TYPE(NAME, NUMBER, HOLDS, DOC)                                                                            \
    types.push_back({.word = #NAME, .id = TypeId{NUMBER}, .holds = HOLDS, .doc = DOC});
#include <wild/format/schema.def>
    for (TypeSpec& type : types)
        add_built_in_fields(type);
    return types;
}

const std::deque<TypeSpec>& built_in_types() {
    static const std::deque<TypeSpec> types = make_built_in_types();
    return types;
}

/// Returns the number of a game's type or tag: the bit that marks it as a game's, and below that a hash of its word.
std::uint32_t game_number(std::string_view word) {
    constexpr std::uint32_t seed = 0;
    constexpr std::uint32_t hash_mask = format::game_range - 1;
    const std::string lower_case = lower(word);
    const std::uint32_t hash = XXH32(lower_case.data(), lower_case.size(), seed);
    return format::game_range | (hash & hash_mask);
}

/// Returns the first element that passes a test, or null.
template <class Range, class Test>
const typename Range::value_type* find_or_null(const Range& range, const Test& test) {
    const auto found = std::ranges::find_if(range, test);
    if (found == range.end())
        return nullptr;
    return &*found;
}

/// Returns whether objects of this type can come from a model's nodes, and so can have its custom properties.
bool takes_custom_properties(const TypeSpec& type) {
    return type.is_in("sector light camera");
}

bool has_built_in_field(const TypeSpec& type, std::string_view word) {
    const FieldSpec* const field = type.field(word);
    return field != nullptr && !field->declared;
}

/// Returns the narrowest kind that can hold the values of both kinds. A string can hold anything.
Kind common_kind(Kind a, Kind b) {
    if (a == b)
        return a;
    constexpr std::array numeric_kinds_by_width{Kind::Bool, Kind::S32, Kind::Fixed};
    const auto wider =
        std::max(std::ranges::find(numeric_kinds_by_width, a), std::ranges::find(numeric_kinds_by_width, b));
    if (wider == numeric_kinds_by_width.end())
        return Kind::String;
    return *wider;
}

/// Fills in the members that follow from the word of a field that is not built in.
void mark_as_declared(FieldSpec& field) {
    field.symbol = field.word;
    field.tag = game_tag(field.word);
    field.declared = true;
}

} // namespace

TypeId game_type(std::string_view word) {
    return TypeId{game_number(word)};
}

Tag game_tag(std::string_view word) {
    return Tag{game_number(word)};
}

bool TypeSpec::is_in(std::string_view list) const {
    const bool becomes_object = id != TypeId{};
    for (auto item = take_item(list); !item.empty(); item = take_item(list)) {
        if (same_word(item, word) || (item == "game" && is_game()) || (item == "*" && becomes_object))
            return true;
    }
    return false;
}

const FieldSpec* TypeSpec::field(std::string_view field_word) const {
    // The fields that only the compiler sets have an empty word, and must not be found by it.
    if (field_word.empty())
        return nullptr;
    return find_or_null(fields, [&](const FieldSpec& spec) { return same_word(spec.word, field_word); });
}

const FieldSpec* TypeSpec::field(Tag tag) const {
    return find_or_null(fields, [&](const FieldSpec& spec) { return spec.tag == tag; });
}

Schema::Schema() : types_(built_in_types()) {}

const TypeSpec* Schema::find(std::string_view word) const {
    return find_or_null(types_, [&](const TypeSpec& type) { return same_word(type.word, word); });
}

const TypeSpec* Schema::find(TypeId id) const {
    return find_or_null(types_, [&](const TypeSpec& type) { return type.id == id; });
}

const TypeSpec& Schema::declare(std::string_view word, std::vector<FieldSpec> fields) {
    for (FieldSpec& field : fields)
        mark_as_declared(field);
    types_.push_back({.word = std::string(word),
                      .id = game_type(word),
                      .holds = game_holds,
                      .fields = std::move(fields),
                      .doc = "A game's own type"});
    add_built_in_fields(types_.back());
    return types_.back();
}

bool Schema::add_property(std::string_view word, Kind kind) {
    if (same_word(word, "name"))
        return false;
    for (const TypeSpec& type : types_) {
        if (takes_custom_properties(type) && has_built_in_field(type, word))
            return false;
    }

    FieldSpec property{.word = std::string(word), .kind = kind};
    mark_as_declared(property);
    for (TypeSpec& type : types_) {
        if (!takes_custom_properties(type))
            continue;
        const auto existing = std::ranges::find(type.fields, property.tag, &FieldSpec::tag);
        if (existing == type.fields.end())
            type.fields.push_back(property);
        else
            existing->kind = common_kind(existing->kind, kind);
    }
    return true;
}

} // namespace wild
