// Finds the objects of the scene by name, and predicts the handles that the engine will give them. Bytecode holds
// handles as constants, so the numbering here must match the engine's: depth first, with a range for each piece.
#include "script/scene_objects.hpp"

#include <fmt/core.h>

namespace wild::script {
namespace {

constexpr std::int32_t no_handle = 0;
constexpr std::int32_t world_handle = 1;
/// The engine gives the first handles to the nodes that it makes itself: World, Windows, Player and Camera.
constexpr std::int32_t last_built_in_handle = 4;

} // namespace

ObjectIndex find_world(const Graph& graph) {
    return graph[Graph::root].children.at(0);
}

std::string_view text_attribute(const Graph& graph, ObjectIndex object, Tag attribute) {
    const std::string_view text = as_text(graph.attribute(object, attribute).value_or(ByteSpan()));
    return text.substr(0, text.find('\0'));
}

SceneObjects::SceneObjects(const Graph& graph) : graph_(graph), handles_(graph.size(), no_handle) {
    handles_[raw(world())] = world_handle;
    std::int32_t last_global_handle = last_built_in_handle;
    std::int32_t piece_number = 0;
    for (const ObjectIndex child : graph[world()].children) {
        const bool is_piece = graph[child].type == type::Arena && !is_prototype(child);
        if (is_piece) {
            ++piece_number;
            std::int32_t last_handle_in_piece = piece_number << format::key_bits;
            assign_handles(child, last_handle_in_piece);
        } else {
            assign_handles(child, last_global_handle);
        }
    }
}

/// Gives the handles after `last_handle` to an object and its descendants.
void SceneObjects::assign_handles(ObjectIndex object, std::int32_t& last_handle) {
    if (!becomes_node(graph_[object].type) || is_prototype(object))
        return;
    ++last_handle;
    handles_[raw(object)] = last_handle;
    for (const ObjectIndex child : graph_[object].children)
        assign_handles(child, last_handle);
}

std::optional<ObjectIndex> SceneObjects::find_child(ObjectIndex parent, std::string_view name) const {
    for (const ObjectIndex child : graph_[parent].children)
        if (becomes_node(graph_[child].type) && graph_.name(child) == name)
            return child;
    return std::nullopt;
}

void SceneObjects::suggest_children(ObjectIndex parent, Suggestion& suggestion) const {
    for (const ObjectIndex child : graph_[parent].children)
        suggestion.consider(graph_.name(child));
}

std::string_view SceneObjects::definition_name(ObjectIndex object) const {
    return trim(text_attribute(graph_, object, tag::Script));
}

bool SceneObjects::is_prototype(ObjectIndex object) const {
    return graph_.attribute(object, tag::Prototype).has_value();
}

std::int32_t SceneObjects::handle_of(ObjectIndex object, Location at) const {
    const std::int32_t handle = handles_[raw(object)];
    if (handle == no_handle)
        throw Problem(at, fmt::format("{} is a prototype, or in one", quote(graph_.path(object))),
                      "spawn it, and use what that gives");
    return handle;
}

} // namespace wild::script
