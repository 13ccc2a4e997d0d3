// Instances are expanded depth first. An instance is marked while it is in progress, so that meeting it again reveals a
// cycle. A copy shares the syntax nodes of its original, and its fields are read from those again.
#include "front/tree/instances.hpp"

#include "front/tree/name_lookup.hpp"
#include "front/tree/node_types.hpp"

#include <utility>

namespace wild {
namespace {

/// Each instance that waits for another one deepens the recursion, so this limit protects the stack.
constexpr std::size_t most_nested_expansions = 1000;

/// Returns the object that has the same position below `instance` as `object` has below the instance's original.
const SceneObject* copy_within(const SceneObject& instance, const SceneObject& object) {
    if (&object == instance.copied_from)
        return &instance;
    const SceneObject* const copied_parent = copy_within(instance, *object.parent);
    return copied_parent->children[object.child_index];
}

} // namespace

void InstanceExpander::expand(SceneObject& object) {
    if (object.expansion == Expansion::Done)
        return;
    if (object.expansion == Expansion::InProgress) {
        throw Problem(fmt::format("instance {} would be a copy of itself", quote(object.path())),
                      "copy an object that does not hold this instance or depend on it");
    }
    if (expansions_in_progress_ == most_nested_expansions) {
        report_.fatal(object.at,
                      fmt::format("instances of instances go past the limit of {} in a row", most_nested_expansions));
    }

    ++expansions_in_progress_;
    object.expansion = Expansion::InProgress;
    const SceneObject* const original = find_original(object);
    if (original != nullptr && check_may_copy(object, *original))
        make_copy(object, *original);
    object.expansion = Expansion::Done;
    --expansions_in_progress_;
}

void InstanceExpander::expand_subtree(SceneObject& object) {
    expand(object);
    for (SceneObject* const child : object.children)
        expand_subtree(*child);
}

/// Returns the object that the field `of` names, with all instances in it expanded. Returns null after an error.
const SceneObject* InstanceExpander::find_original(const SceneObject& instance) {
    const Node& node = *instance.base().node;
    const TypeSpec& instance_type = *schema_.find("instance");
    const Field* const field = node.find_field("of");
    if (field == nullptr) {
        FieldSet(instance_type, node.at, report_).report_missing("of");
        return nullptr;
    }

    const FieldValue of{
        .spec = instance_type.field("of"), .field = field, .source = node.at.source, .written_on = &instance};
    SceneObject* original = nullptr;
    const bool succeeded = report_.attempt(of.at(), [&] {
        original = lookup_.resolve(of.trimmed(), of).object;
        if (original != nullptr)
            expand_subtree(*original);
    });
    return succeeded ? original : nullptr;
}

/// Reports an error if it returns false.
bool InstanceExpander::check_may_copy(const SceneObject& instance, const SceneObject& original) {
    // The types with fixed names, such as World and Shell, occur only once in their parents.
    if (!fixed_name(original.type->id).empty()) {
        report_.error(instance.at, fmt::format("a {} cannot be copied alone", lower(original.type->word)),
                      "copy a sector or what holds one");
        return false;
    }
    const TypeSpec* const parent_type = instance.parent->type;
    return parent_type == nullptr || check_may_hold(*parent_type, *original.type, instance.at, schema_, report_);
}

void InstanceExpander::make_copy(SceneObject& instance, const SceneObject& original) {
    // The instance's own children go last, so that each copied child has the same index as its original.
    const std::vector<SceneObject*> own_children = std::exchange(instance.children, {});
    instance.type = original.type;
    copy_contents(instance, original, instance);
    for (SceneObject* const child : own_children) {
        if (child->type != nullptr && !check_may_hold(*instance.type, *child->type, child->at, schema_, report_))
            child->type = nullptr;
        child->child_index = instance.children.size();
        instance.children.push_back(child);
    }
    tree_.name_children(instance);
}

/// Gives `copy` the defining nodes of `original`, and a copy of each of its descendants.
void InstanceExpander::copy_contents(SceneObject& copy, const SceneObject& original, const SceneObject& instance) {
    copy.copied_from = &original;
    copy.copied_by = &instance;
    copy.defining_nodes.insert(copy.defining_nodes.end(), original.defining_nodes.begin(),
                               original.defining_nodes.end());
    for (const SceneObject* const child : original.children) {
        SceneObject& child_copy = tree_.add_copy(copy, *child, instance.at);
        copy_contents(child_copy, *child, instance);
    }
}

const SceneObject& redirect_into_copy(const SceneObject& object, const SceneObject& written_on,
                                      const SceneObject& target) {
    // The object may be a copy of a copy. These are the instances that made the copies, put in the order of copying.
    std::vector<const SceneObject*> instances;
    for (const SceneObject* copy = &object; copy != &written_on; copy = copy->copied_from)
        instances.push_back(copy->copied_by);
    std::ranges::reverse(instances);

    const SceneObject* redirected = &target;
    for (const SceneObject* const instance : instances) {
        const bool was_copied_too = instance->copied_from->contains(*redirected);
        if (was_copied_too)
            redirected = copy_within(*instance, *redirected);
    }
    return *redirected;
}

} // namespace wild
