// Finds the type of a syntax node in the schema, and checks that each node stands in a parent that may hold it.
#pragma once

#include "front/tree/field_set.hpp"

namespace wild {

/// Whether this type's nodes become objects. Those of other types, such as Point and Key, exist only in sources.
inline bool is_object_type(const TypeSpec& type) {
    return type.id != TypeId{};
}

/// Whether the node lists a sector's points (a Nebula), edges (a Wire) or faces (a Shell).
bool is_geometry_node(const Node& node);

/// Whether the node is an *entry*: a command or a keyframe of a move, or a lock of the scene's palette. An entry is not
/// an object, and the code that reads its parent reads it too.
bool is_entry_node(const Node& node);

/// Returns the type with this word. If there is none, it reports that at `at` and returns null.
const TypeSpec* find_type_or_report(std::string_view word, Location at, const Schema& schema, Report& report);

/// Returns whether a parent may hold a child, and reports an error at `at` if not.
bool check_may_hold(const TypeSpec& parent, const TypeSpec& child, Location at, const Schema& schema, Report& report);

/// Returns the type of a child node. If that is unknown or not allowed in the parent, it reports why and returns null.
const TypeSpec* check_child_type(const TypeSpec& parent, const Node& child, const Schema& schema, Report& report);

/// Returns the fields of a node whose type holds nothing, and reports any children that the node has.
FieldSet leaf_fields(const Node& node, const TypeSpec& type, const Schema& schema, Report& report);

/// For a node whose children hold nothing, such as a Shell, calls `visit(child, fields)` with each valid child and its
/// FieldSet. The other children are reported.
template <class Visit>
void for_each_leaf(const Node& node, const TypeSpec& type, const Schema& schema, Report& report, const Visit& visit) {
    const TypeSpec* child_type = nullptr;
    for (const Node& child : node.children) {
        // There may be thousands of children of one type, so the type of the last child is tried first.
        if (child_type == nullptr || !child.is(child_type->word))
            child_type = check_child_type(type, child, schema, report);
        if (child_type != nullptr)
            visit(child, leaf_fields(child, *child_type, schema, report));
    }
}

} // namespace wild
