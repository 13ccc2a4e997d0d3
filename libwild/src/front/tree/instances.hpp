// Expands each <instance> into a deep copy of its original, and redirects the references of copied objects.
#pragma once

#include "front/tree/object_tree.hpp"

namespace wild {

class NameLookup;

/// Expands instances on demand. The path to an original may lead through other instances, so this class and NameLookup
/// call each other, and each instance is expanded when it is first needed.
class InstanceExpander {
public:
    InstanceExpander(ObjectTree& tree, NameLookup& lookup, const Schema& schema, Report& report)
        : tree_(tree), lookup_(lookup), schema_(schema), report_(report) {}

    /// Expands the object if it is a pending instance. After an error, which is reported, the instance has no type.
    /// Throws a Problem if the instance is being expanded already, which means that it depends on itself.
    void expand(SceneObject& object);

    /// Expands an object and all its descendants.
    void expand_subtree(SceneObject& object);

private:
    const SceneObject* find_original(const SceneObject& instance);
    bool check_may_copy(const SceneObject& instance, const SceneObject& original);
    void make_copy(SceneObject& instance, const SceneObject& original);
    void copy_contents(SceneObject& copy, const SceneObject& original, const SceneObject& instance);

    ObjectTree& tree_;
    NameLookup& lookup_;
    const Schema& schema_;
    Report& report_;
    std::size_t expansions_in_progress_ = 0;
};

/// Returns where a reference leads for an object that may have inherited it. The reference is written on `written_on`,
/// and there it leads to `target`. If the target was copied along with the object, the result is the target's copy.
const SceneObject& redirect_into_copy(const SceneObject& object, const SceneObject& written_on,
                                      const SceneObject& target);

} // namespace wild
