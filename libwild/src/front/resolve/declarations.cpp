#include "front/resolve/declarations.hpp"

#include <map>

namespace wild {
namespace {

/// Words that XML and WABL can both spell, and that mean nothing else in a TYPE chunk.
bool check_word(const Node& node, Report& report) {
    const auto is_letter = [](char c) { return (lower(c) >= 'a' && lower(c) <= 'z') || c == '_'; };
    const auto is_inner = [&](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '-'; };
    if (!node.name.empty() && is_letter(node.name[0]) && std::ranges::all_of(node.name, is_inner))
        return true;
    report.error(node.at, fmt::format("{} cannot name a {}", quote(node.name), lower(node.word)),
                 "start with a letter, and go on with letters, digits, '_' or '-'");
    return false;
}

Kind parse_kind(Text text) {
    std::string words;
    for (auto kind = raw(Kind::U8); kind <= raw(Kind::File); ++kind)
        words += fmt::format("{}{}", words.empty() ? "" : " ", kind_name(Kind{kind}));
    std::string word = lower(trim(text.value));
    if (word == "i8" || word == "i16" || word == "i32")
        word[0] = 's';
    return static_cast<Kind>(parse_choice({word}, words));
}

bool same_declaration(std::span<const FieldSpec> earlier, std::span<const FieldSpec> fields) {
    const auto declared = static_cast<std::size_t>(std::ranges::count_if(earlier, &FieldSpec::declared));
    return std::ranges::equal(earlier.first(declared), fields, [](const FieldSpec& a, const FieldSpec& b) {
        return same_word(a.word, b.word) && std::tie(a.kind, a.default_value, a.targets, a.required, a.chip) ==
                                                std::tie(b.kind, b.default_value, b.targets, b.required, b.chip);
    });
}

class Declarer {
public:
    Declarer(Schema& schema, Report& report) : schema_(schema), report_(report) {}

    void declare(const Node& node) {
        if (same_word(node.word, "property"))
            return declare_property(node);
        const TypeSpec& type = *schema_.find("type");
        const Record no_fields(type, node, report_);
        std::vector<FieldSpec> fields;
        for_each_child(node, type, schema_, report_, [&](const Node& child, const TypeSpec& kind) {
            FieldSpec field = read_field(child, leaf_record(child, kind, schema_, report_));
            if (std::ranges::any_of(fields, [&](const FieldSpec& f) { return same_word(f.word, field.word); }))
                report_.error(child.at, fmt::format("{} is declared twice", quote(child.name)), "rename one");
            else if (check_word(child, report_) && check_free(child) &&
                     check_number(child, raw(game_tag(child.name)), tags_))
                fields.push_back(std::move(field));
        });
        if (check_word(node, report_))
            add(node, std::move(fields));
    }

    /// A friend may name a type that is declared later.
    void check_targets() {
        for (const Given& target : targets_)
            if (const TypeSpec* type = type_of({trim(target.field->value), {}, target.at()}, schema_, report_))
                if (type->id == TypeId{})
                    report_.error(target.at(),
                                  fmt::format("a {} is no object, so no friend can lead to one", lower(type->word)));
    }

private:
    void declare_property(const Node& node) {
        const Record record = leaf_record(node, *schema_.find("property"), schema_, report_);
        const auto kind = record.read(record.require("type"), parse_kind);
        if (kind && check_word(node, report_) && !schema_.add_property(node.name, *kind))
            report_.error(node.at, fmt::format("{} is a built-in field, and cannot be declared", quote(node.name)),
                          "rename it");
    }

    FieldSpec read_field(const Node& node, const Record& record) {
        FieldSpec field{.word = std::string(node.name)};
        if (same_word(node.word, "friend")) {
            field.kind = Kind::Friend;
            field.required = record.read("required", parse_bool).value_or(false);
            if (const Given* target = record.find("type")) {
                field.targets = lower(trim(target->field->value));
                targets_.push_back(*target);
            }
            return field;
        }
        field.kind = record.read(record.require("type"), parse_kind).value_or(Kind::String);
        field.chip = record.read("chip", parse_bool).value_or(false);
        field.required = record.find("default") == nullptr;
        field.default_value = record.read("default", [&](Text text) {
            if (field.kind == Kind::File && !text.value.empty())
                throw Problem("a file's default can only be empty, for no bytes");
            return field.kind == Kind::File ? Bytes() : encode_value(text, field.kind);
        });
        return field;
    }

    bool check_free(const Node& node) {
        if (!same_word(node.name, "name") && !same_word(node.name, "of") && !same_word(node.name, "href") &&
            !same_word(node.name, "prototype"))
            return true;
        report_.error(node.at, fmt::format("{} is a built-in field, and cannot be declared", quote(node.name)),
                      "rename it");
        return false;
    }

    bool check_number(const Node& node, std::uint32_t number, std::map<std::uint32_t, const Node*>& taken) {
        const Node& first = *taken.try_emplace(number, &node).first->second;
        if (!same_word(first.name, node.name))
            report_.error(node.at,
                          fmt::format("{} has the same hash as {} at {}", quote(node.name), quote(first.name),
                                      describe(first.at)),
                          "rename one");
        return same_word(first.name, node.name);
    }

    void add(const Node& node, std::vector<FieldSpec> fields) {
        const TypeSpec* earlier = schema_.find(node.name);
        const bool reserved =
            same_word(node.name, "ref") || same_word(node.name, "vek") || same_word(node.name, "game");
        if (reserved || (earlier != nullptr && !earlier->is_game())) {
            report_.error(node.at, fmt::format("{} is a built-in type, and cannot be declared", quote(node.name)),
                          "rename it");
        } else if (earlier == nullptr) {
            if (check_number(node, raw(game_type(node.name)), types_))
                schema_.declare(node.name, std::move(fields));
        } else if (!same_declaration(earlier->fields, fields)) {
            report_.error(node.at,
                          fmt::format("type {} is declared differently at {}", quote(node.name),
                                      describe(types_.at(raw(earlier->id))->at)),
                          "make the two the same, or keep one");
        }
    }

    Schema& schema_;
    Report& report_;
    std::map<std::uint32_t, const Node*> types_, tags_;
    std::vector<Given> targets_;
};

} // namespace

void declare_types(std::span<const Node* const> declarations, Schema& schema, Report& report) {
    Declarer declarer(schema, report);
    for (const Node* node : declarations)
        declarer.declare(*node);
    declarer.check_targets();
}

} // namespace wild
