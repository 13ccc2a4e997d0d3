// Compares the attributes and friends of two objects, leaving out whatever the compiler derives from the rest.
#include "analyse/dump/diff/differences.hpp"
#include "analyse/dump/values.hpp"
#include "base/text.hpp"

#include <map>

namespace wild {
namespace {

constexpr std::array derived_attributes{tag::Statics,     tag::Planes,        tag::Branches,    tag::Parts,
                                        tag::Needs,       tag::Shades,        tag::Reaches,     tag::Blocked,
                                        tag::Box,         tag::Visibility,    tag::Details,     tag::DetailPoints,
                                        tag::DetailEdges, tag::DetailCorners, tag::DetailFaces, tag::BoxTree,
                                        tag::FaceLight,   tag::Baked,         tag::FogSlots};

/// An attribute or a friend, ready to be compared with one from another file.
struct ComparedField {
    std::string word;
    std::string value_text; ///< The value as it is shown. Two values that differ may show alike.
    Bytes bytes;            ///< What is compared: an attribute's value and its bank, or the ID of a friend.
};

/// Returns a copy of a value in which the bits that the compiler derives are 0.
Value without_derived_bits(Value value, TypeId owner_type, Tag tag) {
    if (tag == tag::Colors) {
        // The first byte of each colour is the number of its shade ramp.
        for (std::size_t offset = 0; offset < value.bytes.size(); offset += sizeof(format::U32))
            value.bytes[offset] = 0;
    }
    if (tag == tag::Flags && owner_type == type::Sector)
        value.bytes[0] &= static_cast<std::uint8_t>(~format::sector_convex);
    return value;
}

ComparedField compared_attribute(const ComparedObject& owner, const Attribute& attribute) {
    const FieldSpec* const spec = field_of_object(owner.file, owner.index, attribute.tag);
    Value value = without_derived_bits(owner.file.graph[attribute.value], owner.object().type, attribute.tag);
    ComparedField field;
    field.word = printable(field_word(spec, attribute.tag));
    field.value_text = show_value(value, spec, attribute.tag);
    field.bytes = std::move(value.bytes);
    field.bytes.push_back(raw(value.bank));
    return field;
}

ComparedField compared_friend(const ComparedObject& owner, const Friend& entry) {
    const FieldSpec* const spec = field_of_object(owner.file, owner.index, entry.tag);
    const ComparedObject target = owner.other(entry.target);
    ComparedField field;
    field.word = printable(field_word(spec, entry.tag));
    field.value_text = target.title();
    put(field.bytes, format::U32{raw(target.object().id)});
    return field;
}

std::map<Tag, ComparedField> compared_fields(const ComparedObject& owner) {
    std::map<Tag, ComparedField> fields;
    for (const Attribute& attribute : owner.object().attributes) {
        const bool is_derived = std::ranges::count(derived_attributes, attribute.tag) != 0;
        if (!is_derived)
            fields[attribute.tag] = compared_attribute(owner, attribute);
    }
    for (const Friend& entry : owner.object().friends)
        fields[entry.tag] = compared_friend(owner, entry);
    return fields;
}

/// Returns whether two objects have exactly the same attributes and friends, in the same order.
bool have_identical_fields(const ComparedObject& before, const ComparedObject& after) {
    const Graph& old_graph = before.file.graph;
    const Graph& new_graph = after.file.graph;
    const auto is_same_attribute = [&](const Attribute& old_one, const Attribute& new_one) {
        return old_one.tag == new_one.tag && old_graph[old_one.value] == new_graph[new_one.value];
    };
    const auto is_same_friend = [&](const Friend& old_one, const Friend& new_one) {
        return old_one.tag == new_one.tag && old_graph[old_one.target].id == new_graph[new_one.target].id;
    };
    return std::ranges::equal(before.object().attributes, after.object().attributes, is_same_attribute) &&
           std::ranges::equal(before.object().friends, after.object().friends, is_same_friend);
}

/// Gives the old and the new value of a field, or where their bytes start to differ if the two show alike.
std::string describe_field_change(const ComparedField& before, const ComparedField& after) {
    if (before.value_text != after.value_text)
        return fmt::format("{} {} -> {}", before.word, before.value_text, after.value_text);
    const auto first_difference = std::ranges::mismatch(before.bytes, after.bytes).in1;
    return fmt::format("{} differs from byte {}", before.word, first_difference - before.bytes.begin());
}

} // namespace

void diff_fields(const ComparedObject& before, const ComparedObject& after, DifferenceList& differences) {
    // Most objects are identical, and this saves formatting their values.
    if (have_identical_fields(before, after))
        return;

    const std::map<Tag, ComparedField> old_fields = compared_fields(before);
    const std::map<Tag, ComparedField> new_fields = compared_fields(after);
    for (const auto& [tag, old_field] : old_fields) {
        if (!new_fields.contains(tag)) {
            differences.removed(before, old_field.word + " " + old_field.value_text);
            continue;
        }
        const ComparedField& new_field = new_fields.at(tag);
        if (new_field.bytes != old_field.bytes)
            differences.changed(before, describe_field_change(old_field, new_field));
    }
    for (const auto& [tag, new_field] : new_fields) {
        if (!old_fields.contains(tag))
            differences.added(before, new_field.word + " " + new_field.value_text);
    }
}

} // namespace wild
