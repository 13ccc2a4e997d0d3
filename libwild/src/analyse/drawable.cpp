// Checks what the engine needs of a scene beyond what the file format demands.
#include "analyse/queries.hpp"
#include "base/text.hpp"
#include "link/queries.hpp"

#include <wild/drawable.hpp>

#include <fmt/format.h>

namespace wild {
namespace {

constexpr const char* give_linked_file = "give the file that wildlink made";

bool object_needs_layers(const Graph& graph, ObjectIndex object) {
    const auto has = [&](Tag tag) { return graph.attribute(object, tag).has_value(); };
    const bool lays_out_squares = has(tag::PieceSize);
    const bool loads_by_itself = has(tag::Streamed) && has(tag::InitBounds);
    return lays_out_squares || loads_by_itself || has(tag::Code) || has(tag::Sky);
}

/// Only pictures, data and a game's own fields may be in chip memory.
bool has_misplaced_chip_value(const Graph& graph, const Object& object) {
    if (object.type == type::Texture || object.type == type::Data)
        return false;
    return std::ranges::any_of(object.attributes, [&](const Attribute& attribute) {
        return graph[attribute.value].bank == Bank::Chip && !is_game_tag(attribute.tag);
    });
}

/// Returns whether the NEEDS attribute, by which the engine sizes its memory, is what the scene's objects call for.
bool has_correct_needs(const Graph& graph) {
    const ByteSpan stored = attribute_or_empty(graph, Graph::root, tag::Needs);
    const std::vector<format::Needs> actual = needs_of(graph);
    return std::ranges::equal(stored, bytes_of(actual));
}

Diagnostics refusal_to_draw(std::string message, std::string fix) {
    return {Diagnostic{.message = std::move(message), .fix = std::move(fix)}};
}

} // namespace

bool needs_layers(const Graph& graph) {
    return std::ranges::any_of(graph.walk(), [&](ObjectIndex object) { return object_needs_layers(graph, object); });
}

Diagnostics check_drawable(const Graph& graph) {
    if (!is_whole_linked_scene(graph))
        return refusal_to_draw("only a whole, linked scene can be drawn", give_linked_file);

    for (const ObjectIndex object : graph.walk()) {
        if (graph[object].type == type::Link || has_misplaced_chip_value(graph, graph[object])) {
            return refusal_to_draw("the scene has a link that was not followed, or built-in values in chip memory",
                                   give_linked_file);
        }
    }

    if (const auto stretched = first_stretched(graph)) {
        const std::string path = quote(graph.path(*stretched));
        return refusal_to_draw(fmt::format("the axes of {} stretch it, and the engine only turns and mirrors", path),
                               "make i, j and k square to each other and 65536 long, and scale the points instead");
    }

    if (!has_correct_needs(graph))
        return refusal_to_draw("the scene's NEEDS do not fit its objects", give_linked_file);
    return {};
}

} // namespace wild
