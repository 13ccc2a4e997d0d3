// An object of the scene between parsing and resolving. Its type, name and place in the tree are settled, but its
// fields are still text in the syntax nodes that define it.
#pragma once

#include "front/tree/field_set.hpp"

#include <wild/graph.hpp>

#include <functional>

namespace wild {

/// One use of a source file or a model. A file that is linked twice has two scopes, so that a reference in it finds the
/// objects of its own use.
struct FileScope {
    SceneObject* root = nullptr;  ///< The object that the file's root became.
    std::string_view root_name{}; ///< The root's name in the file. Paths may start with it even if a link renames it.
};

/// A syntax node that gives an object fields.
struct DefiningNode {
    const Node* node;
    const FileScope* scope;
    const SceneObject* written_on; ///< The object that was built from the node. Its copies inherit the node.
    std::string_view skipped_word; ///< A link's `href` or an instance's `of`, which is not a field of the object.
};

/// How far an <instance> is on its way to being a copy of its original. All other objects start as Done.
enum class Expansion : std::uint8_t { Pending, InProgress, Done };

/// A node of the ObjectTree, which becomes one object of the graph.
struct SceneObject {
    /// Null for an instance that is not expanded yet, and for an object whose error has been reported.
    const TypeSpec* type = nullptr;
    std::string_view name{};
    Location at{};

    SceneObject* parent = nullptr;
    std::vector<SceneObject*> children{};
    std::size_t child_index = 0; ///< The object's position among its parent's children.
    std::size_t depth = 1;       ///< The Scene has depth 1.

    /// Most objects have one node. A link comes before the root of its file, and an instance before the nodes of its
    /// original, and the fields of an earlier node override those of a later one. An implied object has no node.
    boost::container::small_vector<DefiningNode, 1> defining_nodes = decltype(defining_nodes)();
    const Node* model_root = nullptr; ///< The syntax tree of the model that the object's `mesh` names.
    bool is_implied_arena = false;    ///< The arena was added around a root that the World cannot hold.

    Expansion expansion = Expansion::Done;
    const SceneObject* copied_from = nullptr; ///< For an instance and each object copied into it, what that copies.
    const SceneObject* copied_by = nullptr;   ///< For the same objects, that instance.

    ObjectIndex index{}; ///< The object's index in the graph, once `resolve` has added it.

    bool is(TypeId id) const { return type != nullptr && type->id == id; }

    /// The last of the defining nodes, which spells out the object's type. The object must have a node.
    const DefiningNode& base() const { return defining_nodes.back(); }

    /// For a sector that is not a copy, the node that has its mesh, either as imported data or as children.
    const Node& geometry_node() const { return model_root != nullptr ? *model_root : *base().node; }

    /// The object that a source spells out and that this one copies, perhaps indirectly. Otherwise, this object.
    const SceneObject& original() const;

    /// Whether `other` is this object or one of its descendants.
    bool contains(const SceneObject& other) const;

    /// The dotted path from below the World, such as Room.Ship.Hull.
    std::string path() const;
};

/// Collects the fields of an object that has a type, with all overrides applied.
FieldSet fields_of(const SceneObject& object, Report& report);

/// Calls `visit` with the fields of each of the object's entries, such as the keyframes of a Move.
void for_each_entry(const SceneObject& object, const Schema& schema, Report& report,
                    const std::function<void(const FieldSet&)>& visit);

} // namespace wild
