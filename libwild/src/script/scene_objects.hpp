// The objects of the scene as scripts see them: found by name, and referred to at run time by handle.
#pragma once

#include "base/text.hpp"

#include <wild/graph.hpp>
#include <wild/problem.hpp>

namespace wild::script {

/// Returns the scene's world, from which the paths in scripts start.
ObjectIndex find_world(const Graph& graph);

/// Returns the text of an attribute up to its NUL, or an empty text if the object lacks the attribute.
std::string_view text_attribute(const Graph& graph, ObjectIndex object, Tag attribute);

/// Answers the compiler's questions about the objects of a graph, which must outlive it and keep the same objects.
class SceneObjects {
public:
    explicit SceneObjects(const Graph& graph);

    const Graph& graph() const { return graph_; }
    ObjectIndex world() const { return find_world(graph_); }

    /// Finds a child by name, among those that become nodes at run time.
    std::optional<ObjectIndex> find_child(ObjectIndex parent, std::string_view name) const;
    /// Offers the names of an object's children as corrections of a misspelt name.
    void suggest_children(ObjectIndex parent, Suggestion& suggestion) const;

    /// The name of the definition that the object's `script` field gives it. It is empty if there is none.
    std::string_view definition_name(ObjectIndex object) const;
    bool is_prototype(ObjectIndex object) const;

    /// Returns the number by which the engine will know an object. Throws a Problem at `at` if the object is a
    /// prototype or is inside one, since only the copies of those get handles.
    std::int32_t handle_of(ObjectIndex object, Location at) const;

private:
    void assign_handles(ObjectIndex object, std::int32_t& last_handle);

    const Graph& graph_;
    std::vector<std::int32_t> handles_; ///< By object index.
};

} // namespace wild::script
