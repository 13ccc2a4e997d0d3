// Finds the objects that references name. A reference is a dotted path, such as `Room.Ship.Hull`, or a type and a name,
// such as `Sector|Hull`.
#pragma once

#include "front/tree/instances.hpp"
#include "front/tree/object_tree.hpp"

namespace wild {

/// What a lookup found.
struct LookupResult {
    enum class Status : std::uint8_t {
        Found,
        /// No object has the path.
        NotFound,
        /// The reference leads to or through an object whose own error is in the report, so it needs no further error.
        BrokenObject,
        /// The object is not known before the link stage, since another part may supply it.
        InAnotherPart,
    };

    Status status;
    SceneObject* object = nullptr; ///< Set only if the status is Found, and then the object has a type.
};

/// Whether a scene will be linked with compiled parts, which its friends may lead into.
enum class OtherParts : std::uint8_t { None, Expected };

/// Looks up references in a tree. Each function takes the field that the reference is written in, which decides the
/// file scope. A lookup expands any instance that it passes through.
class NameLookup {
public:
    NameLookup(ObjectTree& tree, const Schema& schema, Report& report, OtherParts other_parts)
        : tree_(tree), schema_(schema), other_parts_(other_parts), instances_(tree, *this, schema, report) {}

    /// Turns every instance of the tree into a copy of its original.
    void expand_instances();

    /// Looks up a dotted path. The status is Found, NotFound or BrokenObject.
    LookupResult find_path(std::string_view path, const FieldValue& field);

    /// Looks up either form of reference. Where there is no such object, it throws a Problem instead of returning
    /// NotFound. Only a friend can be InAnotherPart.
    LookupResult resolve(std::string_view reference, const FieldValue& field);

    /// Resolves the whole value of a field, and also throws a Problem if the object is not of one of `types`. That is a
    /// list as in schema.def, and an empty list allows any type.
    LookupResult resolve_as(const FieldValue& field, std::string_view types);

    /// Returns the objects that are spelt out in the same file scope as a field.
    std::vector<SceneObject*> objects_in_scope_of(const FieldValue& field);

private:
    LookupResult enter(SceneObject& object);
    LookupResult descend(SceneObject& start, std::string_view path);
    SceneObject* find_model_node(std::string_view name, const FieldValue& field) const;
    LookupResult resolve_path(std::string_view path, const FieldValue& field);
    LookupResult resolve_typed_name(const TypeSpec& type, std::string_view name, const FieldValue& field);
    std::string suggest_path(std::string_view path, const FieldSpec& spec);
    std::string suggest_typed_name(const TypeSpec& type, std::string_view name, const FieldValue& field);

    ObjectTree& tree_;
    const Schema& schema_;
    OtherParts other_parts_;
    InstanceExpander instances_;
};

/// Returns the candidate that has the closest common ancestor with `from`. There must be at least one. If two are
/// equally near, it throws a Problem that calls them `description`.
SceneObject& nearest_object(std::span<SceneObject* const> candidates, const SceneObject& from,
                            std::string_view description);

} // namespace wild
