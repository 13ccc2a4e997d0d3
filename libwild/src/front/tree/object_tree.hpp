// The tree of all the objects of a scene, from all its sources, with the symbol tables that find them by name.
#pragma once

#include "front/tree/scene_object.hpp"

#include <boost/container_hash/hash.hpp>

#include <deque>
#include <unordered_map>

namespace wild {

/// Owns the objects and the file scopes of a scene. References to them stay valid as the tree grows.
class ObjectTree {
public:
    ObjectTree(const Schema& schema, Report& report) : schema_(schema), report_(report) {}
    /// The objects point to each other, so a tree can be moved but not copied.
    ObjectTree(ObjectTree&&) = default;

    /// Adds a last child to `parent`, which is null only for the Scene. Stops the run if the tree grows too large.
    SceneObject& add(SceneObject* parent, const TypeSpec* type, Location at);

    /// Adds a last child with the type, name and location of `original`, but with no nodes or children yet.
    SceneObject& add_copy(SceneObject& parent, const SceneObject& original, Location instance_at);

    /// Returns the World. If the Scene or the World does not exist yet, it is added, with `at` as its location.
    SceneObject& find_or_add_world(Location at);

    FileScope& add_scope(const FileScope& scope) { return scopes_.emplace_back(scope); }

    // These two need the World to exist.
    SceneObject& scene() { return objects_.front(); }
    SceneObject& world() { return *world_; }

    /// All objects, in the order in which they were added.
    std::deque<SceneObject>& objects() { return objects_; }

    /// Checks the names of an object's children, names those that have none, and makes them all known to `find_child`.
    void name_children(SceneObject& parent);

    /// Returns null if the parent has no such child.
    SceneObject* find_child(const SceneObject& parent, std::string_view name) const;

    /// Records that a node with this name, in this scope, defines the object.
    void add_written_name(const FileScope& scope, std::string_view name, SceneObject& object);

    /// Returns the objects whose nodes have this name in this scope, at any depth.
    std::vector<SceneObject*> find_written(const FileScope& scope, std::string_view name) const;

    /// Returns the objects that a scope spells out in full, leaving out copies and objects with errors.
    std::vector<SceneObject*> objects_written_in(const FileScope& scope);

private:
    /// A name within a parent object or within a file scope.
    template <class Owner>
    struct QualifiedName {
        const Owner* owner;
        std::string_view name;

        bool operator==(const QualifiedName&) const = default;
        friend std::size_t hash_value(const QualifiedName& key) {
            return boost::hash_value(std::pair(key.owner, key.name));
        }
    };

    template <class Owner>
    using SymbolTable = std::unordered_multimap<QualifiedName<Owner>, SceneObject*, boost::hash<QualifiedName<Owner>>>;

    void register_child(SceneObject& child);
    void generate_names(const SceneObject& parent, std::span<SceneObject* const> children);

    const Schema& schema_;
    Report& report_;
    std::deque<SceneObject> objects_;
    std::deque<FileScope> scopes_;
    std::deque<std::string> generated_names_;
    SceneObject* world_ = nullptr;
    SymbolTable<SceneObject> children_by_name_;
    SymbolTable<FileScope> objects_by_written_name_;
};

} // namespace wild
