// Walks from an object to its ancestors, its original and its fields.
#include "front/tree/scene_object.hpp"

#include "front/tree/node_types.hpp"

namespace wild {
namespace {

/// Whether any step from `copy` back to `source` is an instance that names its original directly, as opposed to a copy
/// made along with an ancestor. `copy` must be `source`, or a direct or indirect copy of it.
bool is_instance_of(const SceneObject& copy, const SceneObject& source) {
    for (const SceneObject* step = &copy; step != &source; step = step->copied_from) {
        if (step->copied_by == step)
            return true;
    }
    return false;
}

} // namespace

const SceneObject& SceneObject::original() const {
    const SceneObject* object = this;
    while (object->copied_from != nullptr)
        object = object->copied_from;
    return *object;
}

bool SceneObject::contains(const SceneObject& other) const {
    const SceneObject* ancestor = &other;
    while (ancestor->depth > depth)
        ancestor = ancestor->parent;
    return ancestor == this;
}

std::string SceneObject::path() const {
    if (parent == nullptr || parent->is(type::Scene) || parent->is(type::World))
        return std::string(name);
    return parent->path() + "." + std::string(name);
}

FieldSet fields_of(const SceneObject& object, Report& report) {
    FieldSet fields(*object.type, object.at, report);
    for (const DefiningNode& defining : object.defining_nodes)
        fields.add(*defining.node, defining.written_on, defining.skipped_word);

    // An instance of a prototype is part of the world, but a prototype that is copied along with its parent stays one.
    const FieldValue* const prototype = fields.find("prototype");
    if (prototype != nullptr && is_instance_of(object, *prototype->written_on))
        fields.remove("prototype");
    return fields;
}

void for_each_entry(const SceneObject& object, const Schema& schema, Report& report,
                    const std::function<void(const FieldSet&)>& visit) {
    if (object.defining_nodes.empty())
        return;
    // Children that are unknown or misplaced were reported when the tree was built.
    for (const Node& child : object.base().node->children) {
        const TypeSpec* const type = schema.find(child.word);
        if (type != nullptr && !is_object_type(*type) && type->is_in(object.type->holds))
            visit(leaf_fields(child, *type, schema, report));
    }
}

} // namespace wild
