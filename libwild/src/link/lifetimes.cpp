// Checks that objects do not outlive what they point to. When the engine makes a node it looks up the node's parent,
// a move's target or the world's player, and keeps a pointer. So both objects must exist together, and must be swapped
// out together.
#include "base/text.hpp"
#include "link/link.hpp"

namespace wild {
namespace {

/// The friend that the engine keeps a pointer to.
struct Dependency {
    Tag tag;
    std::string_view word; ///< What messages call it.
};

Dependency dependency_of(TypeId id) {
    if (id == type::Move)
        return {tag::Target, "target"};
    if (id == type::World)
        return {tag::Player, "player"};
    return {tag::Parent, "parent"};
}

/// The innermost object with an attribute, among this object and those that hold it.
std::optional<ObjectIndex> innermost_with(const Graph& graph, ObjectIndex start, Tag tag) {
    std::optional<ObjectIndex> object = start;
    while (object && !graph.attribute(*object, tag))
        object = graph[*object].parent;
    return object;
}

/// Whether an object is `outer`, or is held by it at any depth.
bool is_within(const Graph& graph, ObjectIndex inner, ObjectIndex outer) {
    std::optional<ObjectIndex> object = inner;
    while (object && *object != outer)
        object = graph[*object].parent;
    return object.has_value();
}

/// A prototype is only ever copied into the world, so nothing outside one may depend on what is in it.
void check_prototype(const Graph& graph, ObjectIndex object, std::string_view word, ObjectIndex needed) {
    const auto prototype = innermost_with(graph, needed, tag::Prototype);
    if (prototype && !is_within(graph, object, *prototype))
        throw Problem(fmt::format("its {} {} is in the prototype {}, which is no part of the world", word,
                                  quote(graph.path(needed)), quote(graph.path(*prototype))),
                      "name an instance instead, or move this into the prototype");
}

/// Both objects must be in the same streamed arena, or else in none.
void check_streaming(const Graph& graph, ObjectIndex object, std::string_view word, ObjectIndex needed) {
    const auto own_arena = innermost_with(graph, object, tag::Streamed);
    const auto other_arena = innermost_with(graph, needed, tag::Streamed);
    if (own_arena == other_arena)
        return;
    const ObjectIndex streamed = other_arena ? *other_arena : *own_arena;
    throw Problem(fmt::format("only one of this and its {} {} is in the streamed arena {}, which is not always loaded",
                              word, quote(graph.path(needed)), quote(graph.path(streamed))),
                  "put both in one arena, or in ones that are not streamed");
}

} // namespace

void check_lifetimes(const Graph& graph, ObjectReport& report) {
    for (const ObjectIndex object : graph.walk()) {
        const Dependency dependency = dependency_of(graph[object].type);
        const std::optional<ObjectIndex> needed = graph.find_friend(object, dependency.tag);
        // An object's own holder is always there when the object is.
        if (!needed || needed == graph[object].parent)
            continue;
        report.attempt(object, [&] {
            check_prototype(graph, object, dependency.word, *needed);
            check_streaming(graph, object, dependency.word, *needed);
        });
    }
}

} // namespace wild
