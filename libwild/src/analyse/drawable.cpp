// What the engine needs of a scene, beyond what the format does.
#include "base/text.hpp"
#include "geometry/frame.hpp"
#include "link/link.hpp"

#include <wild/drawable.hpp>

namespace wild {

bool needs_layers(const Graph& graph) {
    return std::ranges::any_of(graph.walk(), [&](ObjectIndex object) {
        return graph.attribute(object, tag::PieceSize) || graph.attribute(object, tag::Code) ||
               graph.attribute(object, tag::Sky) ||
               (graph.attribute(object, tag::Streamed) && graph.attribute(object, tag::InitBounds));
    });
}

Diagnostics check_drawable(const Graph& graph) {
    if (graph.is_part || graph[Graph::root].type != type::Scene)
        return {{.message = "only a whole, linked scene can be drawn", .fix = "give the file that wildlink made"}};
    const auto is_foreign = [&](ObjectIndex object) {
        return graph[object].type == type::Link ||
               std::ranges::any_of(graph[object].attributes, [&](const Attribute& each) {
                   return raw(each.tag) >> 30U != 1 && graph[each.value].bank == Bank::Chip &&
                          graph[object].type != type::Texture && graph[object].type != type::Data;
               });
    };
    if (std::ranges::any_of(graph.walk(), is_foreign))
        return {{.message = "the scene has a link that was not followed, or built-in values in chip memory",
                 .fix = "give the file that wildlink made"}};
    if (const auto object = first_stretched(graph))
        return {{.message = fmt::format("the axes of {} stretch it, and the engine only turns and mirrors",
                                        quote(graph.path(*object))),
                 .fix = "make i, j and k square to each other and 65536 long, and scale the points instead"}};
    if (!std::ranges::equal(graph.attribute(Graph::root, tag::Needs).value_or(ByteSpan()), bytes_of(needs_of(graph))))
        return {{.message = "the scene's NEEDS do not fit its objects", .fix = "give the file that wildlink made"}};
    return {};
}

} // namespace wild
