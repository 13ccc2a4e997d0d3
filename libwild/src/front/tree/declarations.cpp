// Reads and checks the declarations of a game's types. The number of a declared type or field is a hash of its word, so
// two words with the same hash are an error.
#include "front/tree/declarations.hpp"

#include "front/parse/spelling.hpp"
#include "front/tree/node_types.hpp"

#include <map>

namespace wild {
namespace {

/// Fields that mean something on every object, or on every link or instance of one.
constexpr std::array reserved_field_words{"name", "of", "href", "prototype"};
/// Words that are not types in the schema, but have a meaning in WABL or in the schema's lists of types.
constexpr std::array reserved_type_words{"ref", "vek", "game"};

/// For each hash, the first declaration whose word has it.
using DeclarationsByHash = std::map<std::uint32_t, const Node*>;

/// Parses the `type` of a declared field, such as "u16".
Kind parse_field_kind(Text text) {
    // A game may use the kinds from the first, U8, up to File. So a word's position in this list is its Kind.
    std::string choices(kind_name(Kind::U8));
    for (auto kind = raw(Kind::S8); kind <= raw(Kind::File); ++kind)
        choices += fmt::format(" {}", kind_name(Kind{kind}));

    std::string word = lower(trim(text.value));
    const bool is_other_spelling_of_signed = word == "i8" || word == "i16" || word == "i32";
    if (is_other_spelling_of_signed)
        word[0] = 's';
    return static_cast<Kind>(parse_choice({word}, choices));
}

Bytes encode_default(Text text, Kind kind) {
    if (kind != Kind::File)
        return encode_value(text, kind);
    if (!text.value.empty())
        throw Problem("a file's default can only be empty, for no bytes");
    return {};
}

/// Reads a <field> of a <type>.
FieldSpec read_attribute_declaration(std::string_view word, const FieldSet& fields) {
    FieldSpec spec{.word = std::string(word)};
    spec.kind = fields.read(fields.require("type"), parse_field_kind).value_or(Kind::String);
    spec.chip = fields.read_bool("chip").value_or(false);
    spec.required = !fields.has("default");
    spec.default_value = fields.read("default", [&](Text text) { return encode_default(text, spec.kind); });
    return spec;
}

bool is_same_field(const FieldSpec& a, const FieldSpec& b) {
    return same_word(a.word, b.word) && a.kind == b.kind && a.default_value == b.default_value &&
           a.targets == b.targets && a.required == b.required && a.chip == b.chip;
}

/// Whether a game's type was declared with exactly these fields.
bool has_declared_fields(const TypeSpec& type, std::span<const FieldSpec> specs) {
    // The declared fields come first, and the built-in fields of all such types follow them.
    const auto declared_count = static_cast<std::size_t>(std::ranges::count_if(type.fields, &FieldSpec::declared));
    return std::ranges::equal(std::span(type.fields).first(declared_count), specs, is_same_field);
}

/// Adds declarations to the schema one at a time. Each `check_` function reports an error if it returns false.
class DeclarationReader {
public:
    DeclarationReader(Schema& schema, Report& report) : schema_(schema), report_(report) {}

    void declare_property(const Node& node) {
        const FieldSet fields = leaf_fields(node, *schema_.find("property"), schema_, report_);
        const std::optional<Kind> kind = fields.read(fields.require("type"), parse_field_kind);
        if (!kind || !check_spelling(node))
            return;
        const bool is_declared = schema_.add_property(node.name, *kind);
        if (!is_declared)
            report_built_in(node, "field");
    }

    void declare_type(const Node& node) {
        std::vector<FieldSpec> specs = read_members(node);
        if (!check_spelling(node))
            return;

        const TypeSpec* const existing = schema_.find(node.name);
        const bool is_built_in = existing != nullptr && !existing->is_game();
        if (is_built_in || contains_word(reserved_type_words, node.name)) {
            report_built_in(node, "type");
        } else if (existing == nullptr) {
            if (check_hash_is_free(node, raw(game_type(node.name)), types_by_hash_))
                schema_.declare(node.name, std::move(specs));
        } else if (!has_declared_fields(*existing, specs)) {
            const Node& first = *types_by_hash_.at(raw(existing->id));
            report_.error(node.at,
                          fmt::format("type {} is declared differently at {}", quote(node.name), describe(first.at)),
                          "make the two the same, or keep one");
        }
    }

    /// Checks the types that friends must lead to. This comes last, since such a type may be declared after its use.
    void check_friend_types() {
        for (const FieldValue& value : friend_types_) {
            const TypeSpec* const type = find_type_or_report(value.trimmed(), value.at(), schema_, report_);
            if (type != nullptr && !is_object_type(*type)) {
                report_.error(value.at(),
                              fmt::format("a {} is no object, so no friend can lead to one", lower(type->word)));
            }
        }
    }

private:
    /// Reads the <field> and <friend> children of a <type>, and leaves out those whose words have errors.
    std::vector<FieldSpec> read_members(const Node& node) {
        const TypeSpec& node_type = *schema_.find("type");
        // A <type> has no fields of its own, so this reports any that it is given.
        const FieldSet unexpected_fields(node_type, node, report_);

        std::vector<FieldSpec> specs;
        for_each_leaf(node, node_type, schema_, report_, [&](const Node& member, const FieldSet& fields) {
            FieldSpec spec = member.is("friend") ? read_friend_declaration(member.name, fields)
                                                 : read_attribute_declaration(member.name, fields);
            if (check_member_word(member, specs))
                specs.push_back(std::move(spec));
        });
        return specs;
    }

    FieldSpec read_friend_declaration(std::string_view word, const FieldSet& fields) {
        FieldSpec spec{.word = std::string(word), .kind = Kind::Friend};
        spec.required = fields.read_bool("required").value_or(false);
        if (const FieldValue* const target_type = fields.find("type")) {
            spec.targets = lower(target_type->trimmed());
            friend_types_.push_back(*target_type);
        }
        return spec;
    }

    bool check_member_word(const Node& member, std::span<const FieldSpec> earlier_members) {
        for (const FieldSpec& earlier : earlier_members) {
            if (same_word(earlier.word, member.name)) {
                report_.error(member.at, fmt::format("{} is declared twice", quote(member.name)), "rename one");
                return false;
            }
        }
        if (!check_spelling(member))
            return false;
        if (contains_word(reserved_field_words, member.name)) {
            report_built_in(member, "field");
            return false;
        }
        return check_hash_is_free(member, raw(game_tag(member.name)), fields_by_hash_);
    }

    bool check_spelling(const Node& node) {
        if (is_valid_word(node.name))
            return true;
        report_.error(node.at, fmt::format("{} cannot name a {}", quote(node.name), lower(node.word)),
                      "start with a letter, and go on with letters, digits, '_' or '-'");
        return false;
    }

    /// Claims a hash for the word that `node` declares, unless another word has it.
    bool check_hash_is_free(const Node& node, std::uint32_t hash, DeclarationsByHash& declarations) {
        declarations.try_emplace(hash, &node);
        const Node& first = *declarations.at(hash);
        if (same_word(first.name, node.name))
            return true;
        report_.error(
            node.at,
            fmt::format("{} has the same hash as {} at {}", quote(node.name), quote(first.name), describe(first.at)),
            "rename one");
        return false;
    }

    void report_built_in(const Node& node, std::string_view type_or_field) {
        report_.error(node.at,
                      fmt::format("{} is a built-in {}, and cannot be declared", quote(node.name), type_or_field),
                      "rename it");
    }

    Schema& schema_;
    Report& report_;
    DeclarationsByHash types_by_hash_;
    DeclarationsByHash fields_by_hash_;
    std::vector<FieldValue> friend_types_; ///< The `type` field of each <friend> that has one.
};

} // namespace

void declare_types(std::span<const Node* const> declarations, Schema& schema, Report& report) {
    DeclarationReader reader(schema, report);
    for (const Node* const node : declarations) {
        if (node->is("property"))
            reader.declare_property(*node);
        else
            reader.declare_type(*node);
    }
    reader.check_friend_types();
}

} // namespace wild
