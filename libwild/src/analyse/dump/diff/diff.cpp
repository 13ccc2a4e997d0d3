// Compares two scenes by their meaning. It walks both trees together, and matches the children of objects by their IDs.
#include "analyse/dump/diff/differences.hpp"
#include "analyse/dump/values.hpp"
#include "analyse/queries.hpp"
#include "base/text.hpp"

#include <unordered_map>

namespace wild {
namespace {

/// Describes each field and friend that the scene's source declares.
Descriptions describe_declarations(const Schema& schema) {
    Descriptions descriptions;
    for (const TypeSpec& type : schema.types()) {
        for (const FieldSpec& field : type.fields) {
            if (!is_source_declaration(type, field))
                continue;
            const std::string text =
                fmt::format("declared field {}.{}, {} {}", type.word, field.word, kind_name(field.kind), field.targets);
            descriptions.insert(printable(text));
        }
    }
    return descriptions;
}

/// The children of an object. A sector's nebula, wire and shell are left out, since they are compared as one mesh.
/// So is a stand-in, which the compiler derives from the other sectors.
struct ComparedChildren {
    std::vector<ComparedObject> in_order;
    std::unordered_map<ObjectId, ObjectIndex> by_id;
};

ComparedChildren compared_children(const ComparedObject& parent) {
    ComparedChildren children;
    for (const ObjectIndex index : parent.object().children) {
        const ComparedObject child = parent.other(index);
        if (holds_mesh_arrays(child.object().type) || child.file.graph.attribute(index, tag::StandIn))
            continue;
        children.in_order.push_back(child);
        children.by_id.emplace(child.object().id, index);
    }
    return children;
}

std::string printable_type(const ComparedObject& object) {
    return printable(type_word(object.file, object.index));
}

void diff_objects(const ComparedObject& before, const ComparedObject& after, DifferenceList& differences);

void diff_children(const ComparedObject& before, const ComparedObject& after, DifferenceList& differences) {
    const ComparedChildren old_children = compared_children(before);
    const ComparedChildren new_children = compared_children(after);

    // Each of these lists the IDs of the children that both objects have.
    std::vector<ObjectId> old_order;
    std::vector<ObjectId> new_order;
    for (const ComparedObject& child : old_children.in_order) {
        if (new_children.by_id.contains(child.object().id))
            old_order.push_back(child.object().id);
        else
            differences.removed(child, printable_type(child));
    }
    for (const ComparedObject& child : new_children.in_order) {
        if (old_children.by_id.contains(child.object().id))
            new_order.push_back(child.object().id);
        else
            differences.added(child, printable_type(child));
    }
    if (old_order != new_order)
        differences.changed(before, "its children are in another order");

    for (const ObjectId id : old_order) {
        const ComparedObject old_child = before.other(old_children.by_id.at(id));
        const ComparedObject new_child = after.other(new_children.by_id.at(id));
        diff_objects(old_child, new_child, differences);
    }
}

/// Compares two objects and their descendants.
void diff_objects(const ComparedObject& before, const ComparedObject& after, DifferenceList& differences) {
    if (before.object().type != after.object().type) {
        const std::string change = type_word(before.file, before.index) + " -> " + type_word(after.file, after.index);
        differences.changed(before, printable(change));
        return;
    }
    diff_fields(before, after, differences);
    if (before.object().type == type::Sector)
        diff_meshes(before, after, differences);
    diff_children(before, after, differences);
}

} // namespace

std::string diff(const Inspection& before, const Inspection& after, Ink ink) {
    const ComparedObject old_top{before, before.top};
    const ComparedObject new_top{after, after.top};
    DifferenceList differences(ink);
    differences.compare_sets(old_top, describe_declarations(before.schema), describe_declarations(after.schema));
    diff_objects(old_top, new_top, differences);
    return differences.text();
}

} // namespace wild
