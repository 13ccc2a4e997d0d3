// The engine ties an object to its parent, and a move to its target, when it makes them. So those must exist for as
// long as they do, and go into the same swap record.
#include "base/text.hpp"
#include "link/link.hpp"

namespace wild {
namespace {

/// The innermost object with this flag that an object is, or is in.
std::optional<ObjectIndex> within(const Graph& graph, std::optional<ObjectIndex> object, Tag flag) {
    while (object && !graph.attribute(*object, flag))
        object = graph[*object].parent;
    return object;
}

std::optional<Problem> problem_of(const Graph& graph, ObjectIndex object, std::string_view word, ObjectIndex other) {
    const auto needed = within(graph, other, tag::Prototype);
    auto own = within(graph, object, tag::Prototype);
    while (own && own != needed)
        own = within(graph, graph[*own].parent, tag::Prototype);
    if (needed && own != needed)
        return Problem(fmt::format("its {} {} is in the prototype {}, which is no part of the world", word,
                                   quote(graph.path(other)), quote(graph.path(*needed))),
                       "name an instance instead, or move this into the prototype");
    const auto here = within(graph, object, tag::Streamed);
    const auto there = within(graph, other, tag::Streamed);
    if (here == there)
        return std::nullopt;
    return Problem(fmt::format("only one of this and its {} {} is in the streamed arena {}, which is not always loaded",
                               word, quote(graph.path(other)), quote(graph.path(there.value_or(here.value_or(other))))),
                   "put both in one arena, or in ones that are not streamed");
}

} // namespace

void check_ties(const Graph& graph, ObjectReport& report) {
    for (const ObjectIndex object : graph.walk()) {
        const TypeId id = graph[object].type;
        const auto [tie, word] = id == type::Move    ? std::pair(tag::Target, "target")
                                 : id == type::World ? std::pair(tag::Player, "player")
                                                     : std::pair(tag::Parent, "parent");
        if (const auto other = graph.find_friend(object, tie); other && other != graph[object].parent)
            if (auto problem = problem_of(graph, object, word, *other))
                report.error(object, *problem);
    }
}

} // namespace wild
