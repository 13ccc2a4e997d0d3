// Small questions about a graph that the checks and the dumps share.
#pragma once

#include <wild/graph.hpp>

namespace wild {

/// A game's tags are `game_range` plus a hash that is less than `game_range`.
constexpr bool is_game_tag(Tag tag) {
    return raw(tag) >= format::game_range && raw(tag) < 2 * format::game_range;
}

/// Returns whether the graph is a whole, linked scene, rather than a part or a piece.
bool is_whole_linked_scene(const Graph& graph);

/// Returns the bytes of an attribute, or no bytes if the object lacks it.
ByteSpan attribute_or_empty(const Graph& graph, ObjectIndex object, Tag tag);

/// Returns the entries of an attribute that is an array, or no entries if the object lacks it.
template <class Record>
std::span<const Record> attribute_entries(const Graph& graph, ObjectIndex object, Tag tag) {
    return records<Record>(attribute_or_empty(graph, object, tag));
}

/// Returns the textures that a sector's faces may use. Face texture number 1 is the first of them.
std::vector<ObjectIndex> shell_textures(const Graph& graph, ObjectIndex sector);

} // namespace wild
