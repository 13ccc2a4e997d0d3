#include "base/text.hpp"

#include <wild/problem.hpp>
#include <wild/schema.hpp>

#include <fmt/core.h>
#include <xxhash.h>

namespace wild {
namespace {

struct FieldRow {
    std::string_view owners, word, symbol;
    Kind kind;
    std::uint32_t tag;
    std::string_view fallback, targets, doc;
};

constexpr FieldRow field_rows[] = {
// NOLINT(*-avoid-c-arrays): the rows give the length
#define WILD_ATTRIBUTE(name, tag, owners, word, kind, fallback, doc)                                                   \
    {owners, word, #name, Kind::kind, tag, fallback, "", doc},
#define WILD_FRIEND(name, tag, owners, word, targets, doc) {owners, word, #name, Kind::Friend, tag, "", targets, doc},
#define WILD_SETTING(owners, word, kind, fallback, doc) {owners, word, "", Kind::kind, 0, fallback, "", doc},
#include <wild/format/schema.def>
};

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

const std::deque<TypeSpec>& built_in_types() {
    static const auto all = [] {
        std::deque<TypeSpec> types;
#define WILD_TYPE(name, number, holds, doc) types.push_back({#name, TypeId{number}, holds, {}, doc});
#include <wild/format/schema.def>
        for (TypeSpec& type : types)
            add_built_in_fields(type);
        return types;
    }();
    return all;
}

std::uint32_t game_number(std::string_view word) {
    const std::string folded = lower(word);
    return format::game_range | (XXH32(folded.data(), folded.size(), 0) & (format::game_range - 1));
}

template <class Range, class Test>
const auto* find_in(const Range& range, const Test& test) {
    const auto found = std::ranges::find_if(range, test);
    return found == range.end() ? nullptr : &*found;
}

} // namespace

TypeId game_type(std::string_view word) {
    return TypeId{game_number(word)};
}

Tag game_tag(std::string_view word) {
    return Tag{game_number(word)};
}

bool TypeSpec::is_in(std::string_view list) const {
    for (auto item = take_item(list); !item.empty(); item = take_item(list))
        if (same_word(item, word) || (item == "game" && is_game()) || (item == "*" && id != TypeId{}))
            return true;
    return false;
}

const FieldSpec* TypeSpec::field(std::string_view field_word) const {
    return field_word.empty() ? nullptr
                              : find_in(fields, [&](const FieldSpec& f) { return same_word(f.word, field_word); });
}

const FieldSpec* TypeSpec::field(Tag tag) const {
    return find_in(fields, [&](const FieldSpec& f) { return f.tag == tag; });
}

Schema::Schema() : types_(built_in_types()), built_in_(types_.size()) {}

const TypeSpec* Schema::find(std::string_view word) const {
    return find_in(types_, [&](const TypeSpec& type) { return same_word(type.word, word); });
}

const TypeSpec* Schema::find(TypeId id) const {
    return find_in(types_, [&](const TypeSpec& type) { return type.id == id; });
}

const TypeSpec& Schema::declare(std::string_view word, std::vector<FieldSpec> fields) {
    for (FieldSpec& field : fields) {
        field.symbol = field.word;
        field.tag = game_tag(field.word);
        field.declared = true;
    }
    types_.push_back({std::string(word), game_type(word), game_holds, std::move(fields), "A game's own type"});
    add_built_in_fields(types_.back());
    return types_.back();
}

bool Schema::add_property(std::string_view word, Kind kind) {
    const auto owns = [](const TypeSpec& type) { return type.is_in("sector light camera"); };
    const auto is_built_in = [&](const TypeSpec& type) {
        return owns(type) && type.field(word) != nullptr && !type.field(word)->declared;
    };
    if (same_word(word, "name") || std::ranges::any_of(types_, is_built_in))
        return false;
    const auto rank = [](Kind each) {
        return each == Kind::Bool ? 0 : each == Kind::S32 ? 1 : each == Kind::Fixed ? 2 : 3;
    };
    for (TypeSpec& type : types_) {
        if (!owns(type))
            continue;
        const auto known = std::ranges::find(type.fields, game_tag(word), &FieldSpec::tag);
        if (known == type.fields.end())
            type.fields.push_back({.word = std::string(word),
                                   .symbol = std::string(word),
                                   .kind = kind,
                                   .tag = game_tag(word),
                                   .declared = true});
        else if (known->kind != kind)
            known->kind = std::max(rank(kind), rank(known->kind)) == 3 ? Kind::String
                                                                       : std::ranges::max(kind, known->kind, {}, rank);
    }
    return true;
}

// A line for each type: its word, then word:kind for each field, with :target after a friend's kind.
std::optional<Chunk> Schema::to_chunk() const {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < types_.size(); ++i) {
        if (i < built_in_ && (types_[i].id != type::Sector || !types_[i].fields.back().declared))
            continue;
        std::string& line = lines.emplace_back(types_[i].word);
        std::vector<FieldSpec> fields = types_[i].fields;
        if (i < built_in_)
            std::ranges::sort(fields, {}, [](const FieldSpec& field) { return lower(field.word); });
        for (const FieldSpec& field : fields)
            if (field.declared)
                line += fmt::format(" {}:{}{}{}", field.word, kind_name(field.kind), field.targets.empty() ? "" : ":",
                                    field.targets);
    }
    return types_chunk(std::move(lines));
}

std::optional<Chunk> types_chunk(std::vector<std::string> lines) {
    if (lines.empty())
        return std::nullopt;
    std::ranges::sort(lines);
    Chunk chunk{format::key_types};
    for (const std::string& line : lines)
        append(chunk.data, as_bytes(line + "\n"));
    return chunk;
}

Result<Schema> Schema::from_chunks(std::span<const Chunk> chunks) {
    const auto read_field = [](std::string_view item) {
        const auto take = [&] {
            const std::string_view part = item.substr(0, item.find(':'));
            item.remove_prefix(std::min(item.size(), part.size() + 1));
            return std::string(part);
        };
        FieldSpec field{.word = take()};
        const std::optional<Kind> kind = declarable_kind(take());
        if (!kind)
            throw Problem("the type declarations are damaged");
        field.kind = *kind;
        field.targets = take();
        field.required = field.kind != Kind::Friend; // with its default, each object has it
        return field;
    };
    return guarded([&] {
        Schema schema;
        for (const Chunk& chunk : chunks) {
            std::string_view text = chunk.key == format::key_types ? as_text(chunk.data) : "";
            for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
                std::string_view line = text.substr(0, end);
                const std::string_view word = take_item(line);
                std::vector<FieldSpec> fields;
                for (const std::string_view item : split_items(line))
                    fields.push_back(read_field(item));
                if (word != "Sector")
                    schema.declare(word, fields);
                for (const FieldSpec& field : word == "Sector" ? fields : std::vector<FieldSpec>())
                    schema.add_property(field.word, field.kind);
            }
        }
        return schema;
    });
}

} // namespace wild
