// Checks an arena's VISIBILITY, which "Visibility" in docs/format.md describes.
#include "analyse/queries.hpp"
#include "analyse/validate.hpp"

#include <set>

namespace wild {
namespace {

constexpr std::size_t header_words = sizeof(format::Visibility) / sizeof(format::U16);
constexpr std::size_t word_bits = 16;
/// The engine adds up two squares of about this in a long.
constexpr std::size_t most_clearance = 0x4000;

bool is_positive_word(std::size_t number) {
    return number > 0 && number <= INT16_MAX;
}

/// The levels themselves are checked with their sector.
std::size_t count_levels(const Graph& graph, ObjectIndex shell) {
    const auto headers = attribute_entries<format::Details>(graph, shell, tag::Details);
    return headers.empty() ? 0 : std::size_t{headers.front().count};
}

bool is_valid_set(const Graph& graph, ObjectIndex arena, std::span<const format::U16> words, std::size_t start) {
    const std::vector<ObjectIndex>& children = graph[arena].children;
    for (std::size_t at = start; at + 1 < words.size(); at += 2) {
        const std::size_t child = words[at];
        const std::size_t first_bits = words[at + 1];
        if (child == format::end_of_set)
            return true;
        const auto shell = child < children.size() ? graph.child_of_type(children[child], type::Shell) : std::nullopt;
        if (!shell)
            return false;
        if (graph.attribute(children[child], tag::StandIn)) {
            if (first_bits < header_words || first_bits >= words.size() ||
                words[first_bits] >= count_levels(graph, *shell))
                return false;
            continue;
        }
        const std::size_t faces = attribute_entries<format::Face>(graph, *shell, tag::Faces).size();
        if (first_bits == 0 || first_bits == format::faces_replaced)
            continue;
        if (first_bits + round_up(faces, word_bits) / word_bits > words.size())
            return false;
    }
    return false;
}

} // namespace

bool has_valid_visibility(const Graph& graph, ObjectIndex arena) {
    if (!graph.attribute(arena, tag::Visibility))
        return true;
    const auto words = attribute_entries<format::U16>(graph, arena, tag::Visibility);
    if (words.size() < header_words || graph[arena].children.size() > INT16_MAX)
        return false;
    const format::Visibility& grid = attribute_entries<format::Visibility>(graph, arena, tag::Visibility).front();
    const std::size_t boxes = std::size_t{grid.columns} * grid.layers * grid.rows;
    const std::size_t first_box = header_words + grid.sectors;
    if (!is_positive_word(grid.box_side) || !is_positive_word(grid.box_height) || !is_positive_word(boxes) ||
        grid.clearance > most_clearance || first_box + boxes > words.size())
        return false;
    const std::set<std::size_t> sets(std::from_range, words.subspan(first_box, boxes));
    return std::ranges::all_of(sets,
                               [&](std::size_t set) { return set == 0 || is_valid_set(graph, arena, words, set); });
}

} // namespace wild
