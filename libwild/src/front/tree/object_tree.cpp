// Adds objects to the tree, and gives siblings distinct names.
#include "front/tree/object_tree.hpp"

#include "front/parse/spelling.hpp"

#include <map>

namespace wild {
namespace {

/// An object with one attribute takes this many bytes of an image, with its share of the index.
constexpr std::size_t least_object_bytes = 35;
/// This limit stops links and instances that multiply, before they use all the host's memory.
constexpr std::size_t most_scene_objects = format::max_image / least_object_bytes;

/// WABL lets siblings of different types share a name, and the later sibling is then renamed.
bool may_share_name(const SceneObject& first, const SceneObject& later) {
    return later.at.source->dialect == Dialect::Wabl && first.type != later.type;
}

} // namespace

SceneObject& ObjectTree::add(SceneObject* parent, const TypeSpec* type, Location at) {
    if (objects_.size() == most_scene_objects) {
        report_.fatal(
            at, fmt::format("more than {} objects cannot fit the limit of 16 MiB for an image", most_scene_objects),
            "look for links or instances that multiply");
    }
    SceneObject& object = objects_.emplace_back(SceneObject{.type = type, .at = at, .parent = parent});
    if (type != nullptr)
        object.name = fixed_name(type->id);
    if (parent != nullptr) {
        object.child_index = parent->children.size();
        object.depth = parent->depth + 1;
        parent->children.push_back(&object);
        check_depth(report_, at, object.depth);
    }
    return object;
}

SceneObject& ObjectTree::add_copy(SceneObject& parent, const SceneObject& original, Location instance_at) {
    // Passing a limit is the instance's fault, but later errors are about what the original says.
    SceneObject& copy = add(&parent, original.type, instance_at);
    copy.at = original.at;
    copy.name = original.name;
    register_child(copy);
    return copy;
}

SceneObject& ObjectTree::find_or_add_world(Location at) {
    if (objects_.empty())
        add(nullptr, schema_.find(type::Scene), at);
    if (world_ == nullptr)
        world_ = &add(&scene(), schema_.find(type::World), at);
    return *world_;
}

void ObjectTree::name_children(SceneObject& parent) {
    // The names that the source gives are registered first, so that a generated name never takes one of them.
    std::vector<SceneObject*> need_names;
    for (SceneObject* const child : parent.children) {
        const SceneObject* const namesake = find_child(parent, child->name);
        const bool is_registered = namesake == child;
        if (is_registered)
            continue;

        if (child->name.empty() || (namesake != nullptr && may_share_name(*namesake, *child))) {
            need_names.push_back(child);
        } else if (namesake != nullptr) {
            report_.error(
                child->at,
                fmt::format("{} is already the name of the object at {}", quote(child->name), describe(namesake->at)),
                "rename one");
        } else {
            const bool is_valid = report_.attempt(child->at, [&] { check_object_name(child->name); });
            if (is_valid)
                register_child(*child);
        }
    }
    generate_names(parent, need_names);
}

/// A light with no name becomes Light1, and a light that shares the name Ship becomes Ship_Light.
void ObjectTree::generate_names(const SceneObject& parent, std::span<SceneObject* const> children) {
    std::map<std::string, std::size_t> last_numbers;
    for (SceneObject* const child : children) {
        const bool has_name = !child->name.empty();
        const std::string type_word = child->type != nullptr ? child->type->word : "Instance";
        const std::string stem = has_name ? fmt::format("{}_{}", child->name, type_word) : type_word;

        std::string name = stem;
        bool is_acceptable = has_name && find_child(parent, name) == nullptr;
        while (!is_acceptable) {
            ++last_numbers[stem];
            name = fmt::format("{}{}", stem, last_numbers[stem]);
            is_acceptable = find_child(parent, name) == nullptr;
        }
        child->name = generated_names_.emplace_back(std::move(name));
        register_child(*child);
    }
}

void ObjectTree::register_child(SceneObject& child) {
    children_by_name_.emplace(QualifiedName<SceneObject>{child.parent, child.name}, &child);
}

SceneObject* ObjectTree::find_child(const SceneObject& parent, std::string_view name) const {
    const auto found = children_by_name_.find({&parent, name});
    return found != children_by_name_.end() ? found->second : nullptr;
}

void ObjectTree::add_written_name(const FileScope& scope, std::string_view name, SceneObject& object) {
    objects_by_written_name_.emplace(QualifiedName<FileScope>{&scope, name}, &object);
}

std::vector<SceneObject*> ObjectTree::find_written(const FileScope& scope, std::string_view name) const {
    std::vector<SceneObject*> found;
    const auto [first, last] = objects_by_written_name_.equal_range({&scope, name});
    for (auto entry = first; entry != last; ++entry)
        found.push_back(entry->second);
    return found;
}

std::vector<SceneObject*> ObjectTree::objects_written_in(const FileScope& scope) {
    std::vector<SceneObject*> found;
    for (SceneObject& object : objects_) {
        const bool is_spelt_out = object.copied_from == nullptr && !object.defining_nodes.empty();
        if (object.type != nullptr && is_spelt_out && object.base().scope == &scope)
            found.push_back(&object);
    }
    return found;
}

} // namespace wild
