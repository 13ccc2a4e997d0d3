// The fields of one object, each matched with its row of schema.def. All code that reads a field does so through a
// FieldSet, which reports a bad value at the place where it is written.
#pragma once

#include "base/report.hpp"
#include "base/values.hpp"
#include "front/parse/document.hpp"

#include <wild/schema.hpp>

#include <boost/container/small_vector.hpp>

namespace wild {

struct SceneObject;

/// A field as a source gives it, with its row of the schema.
struct FieldValue {
    const FieldSpec* spec;
    const Field* field;
    const Source* source;
    /// The object that the field is written on. For a field that a copy inherits, this is not the copy. It is null for
    /// a field of something that is not an object, such as a face.
    const SceneObject* written_on;

    Text text() const { return {field->value, source->dialect}; }
    std::string_view trimmed() const { return trim(field->value); }
    Location at() const { return {source, field->value_offset}; }
};

/// The fields that the sources give for one object, or for one point, face, keyframe or the like. It has no defaults.
///
/// Wherever a function takes a `word`, that is a built-in field's, spelt exactly as in schema.def.
class FieldSet {
public:
    /// Makes an empty set. A missing field will be reported at `at`.
    FieldSet(const TypeSpec& type, Location at, Report& report) : type_(type), at_(at), report_(report) {}
    /// Makes the set of one node's fields.
    FieldSet(const TypeSpec& type, const Node& node, Report& report);

    /// Adds a node's fields, except `skipped_word` and those that earlier nodes override. Reports fields that are
    /// unknown, repeated or contradictory.
    void add(const Node& node, const SceneObject* written_on = nullptr, std::string_view skipped_word = {});
    void remove(std::string_view word);

    const TypeSpec& type() const { return type_; }
    Location at() const { return at_; }
    std::span<const FieldValue> values() const { return {values_.data(), values_.size()}; }

    /// Returns null if the field is absent. This is inline because it runs several times for each point and face.
    const FieldValue* find(std::string_view word) const {
        for (const FieldValue& value : values_) {
            if (value.spec->word == word && !value.spec->declared)
                return &value;
        }
        return nullptr;
    }
    /// Finds any field of the type, whether it is built in or declared by a game.
    const FieldValue* find(const FieldSpec& spec) const;

    bool has(std::string_view word) const { return find(word) != nullptr; }
    bool has_any(std::initializer_list<std::string_view> words) const;

    /// As `find`, but reports an error if the field is absent.
    const FieldValue* require(std::string_view word) const;
    void report_missing(std::string_view word) const;

    /// Calls `action` with the field's Text, unless `value` is null. A Problem that it throws is reported at the field.
    template <class Action>
    void process(const FieldValue* value, const Action& action) const {
        if (value == nullptr)
            return;
        try {
            action(value->text());
        } catch (const Problem& problem) {
            report_bad_value(*value, problem);
        }
    }

    /// As `process`, and returns the result of `parse`. Returns nothing if the field is absent or has an error.
    template <class Parse>
    auto read(const FieldValue* value, const Parse& parse) const {
        std::optional<decltype(parse(Text()))> result;
        process(value, [&](Text text) { result = parse(text); });
        return result;
    }

    template <class Parse>
    auto read(std::string_view word, const Parse& parse) const {
        return read(find(word), parse);
    }

    std::optional<bool> read_bool(std::string_view word) const { return read(word, parse_bool); }

    /// Reads an integer, which must be in the range of the field's kind.
    std::optional<std::int64_t> read_integer(std::string_view word) const {
        const FieldValue* const value = find(word);
        return read(value, [&](Text text) { return parse_integer(text, value->spec->kind); });
    }

private:
    void report_bad_value(const FieldValue& value, const Problem& problem) const;

    /// Nearly all objects have at most this many fields, and so need no allocation.
    static constexpr std::size_t usual_field_count = 8;

    const TypeSpec& type_;
    Location at_;
    Report& report_;
    boost::container::small_vector<FieldValue, usual_field_count> values_;
};

} // namespace wild
