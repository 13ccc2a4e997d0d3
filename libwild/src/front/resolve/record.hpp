// An object's fields, matched with its type's rows of the schema.
#pragma once

#include "base/report.hpp"
#include "base/text.hpp"
#include "base/values.hpp"
#include "front/parse/document.hpp"

#include <wild/schema.hpp>

#include <boost/container/small_vector.hpp>

namespace wild {

struct Element;

/// A field that a source gives.
struct Given {
    const FieldSpec* spec;
    const Field* field;
    const Source* source;
    const Element* author; ///< The element that it is written on; its copies inherit it.

    Text text() const { return {field->value, source->dialect}; }
    Location at() const { return {source, field->value_offset}; }
};

class Record {
public:
    Record(const TypeSpec& type, Location at, Report& report) : type_(type), at_(at), report_(report) {}
    Record(const TypeSpec& type, const Node& node, Report& report) : Record(type, node.at, report) { add(node); }

    /// Takes a node's fields, but for the word `skip`. Fields that were added before override them.
    void add(const Node& node, const Element* author = nullptr, std::string_view skip = {});
    void remove(std::string_view word);

    const TypeSpec& type() const { return type_; }
    Location at() const { return at_; }
    std::span<const Given> given() const { return {given_.data(), given_.size()}; }

    /// The built-in field with this word, spelt as in the schema.
    const Given* find(std::string_view word) const {
        for (const Given& given : given_)
            if (given.spec->word == word && !given.spec->declared)
                return &given;
        return nullptr;
    }
    const Given* find(const FieldSpec& spec) const;
    /// Reports the field if it is absent.
    const Given* require(std::string_view word) const;
    void report_missing(std::string_view word) const;

    /// What `parse` makes of the field's text. Nothing if it is absent, or wrong, which is reported.
    template <class Parse>
    auto read(const Given* given, const Parse& parse) const -> std::optional<decltype(parse(Text()))> {
        if (given != nullptr) {
            try {
                return parse(given->text());
            } catch (const Problem& problem) {
                report_.error(given->at(), fmt::format("{}: {}", given->spec->word, problem.what()), problem.fix());
            }
        }
        return std::nullopt;
    }

    template <class Parse>
    auto read(std::string_view word, const Parse& parse) const {
        return read(find(word), parse);
    }

    /// An integer in the range of the field's kind.
    std::optional<std::int64_t> integer(std::string_view word) const {
        const Given* given = find(word);
        return read(given, [&](Text text) { return parse_integer(text, given->spec->kind); });
    }

private:
    bool overridden(const FieldSpec& spec, std::size_t earlier) const;
    void report_unknown(const Field& field, const Source* source) const;

    const TypeSpec& type_;
    Location at_;
    Report& report_;
    boost::container::small_vector<Given, 8> given_;
};

/// The word of a type or a field, in the spelling of the source that a message is about.
std::string spell(std::string_view word, Location at);

/// The type with this node's word. Reports a word that is unknown.
const TypeSpec* type_of(const Node& node, const Schema& schema, Report& report);

/// Reports a child that may not stand in this parent.
bool check_holds(const TypeSpec& parent, const TypeSpec& child, Location at, const Schema& schema, Report& report);

/// Calls `visit` with each child of `node` and its type, and reports those that may not be there.
template <class Visit>
void for_each_child(const Node& node, const TypeSpec& type, const Schema& schema, Report& report, const Visit& visit) {
    const TypeSpec* known = nullptr;
    for (const Node& child : node.children) {
        if (known == nullptr || !same_word(known->word, child.word)) {
            known = type_of(child, schema, report);
            if (known != nullptr && !check_holds(type, *known, child.at, schema, report))
                known = nullptr;
        }
        if (known != nullptr)
            visit(child, *known);
    }
}

/// The fields of a node that may hold nothing.
Record leaf_record(const Node& node, const TypeSpec& type, const Schema& schema, Report& report);

} // namespace wild
