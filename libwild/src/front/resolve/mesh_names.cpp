// Looks up the points, edges and faces of a sector. This runs for each corner of each face.
#include "front/resolve/mesh_names.hpp"

#include <charconv>

namespace wild {

void MeshNameTable::add(const Node& node) {
    const auto number = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(&node);
    if (node.name.empty())
        return;
    const auto [entry, is_new] = numbers_by_name_.try_emplace(node.name, number);
    if (!is_new) {
        const Node& first = *nodes_[entry->second];
        report_.error(
            node.at,
            fmt::format("{} is already the name of the {} at {}", quote(node.name), type_word_, describe(first.at)),
            "rename one");
    }
}

std::uint32_t MeshNameTable::find(std::string_view reference) const {
    // Generated meshes have no names, and this test saves hashing each of their references.
    if (!numbers_by_name_.empty()) {
        const auto named = numbers_by_name_.find(reference);
        if (named != numbers_by_name_.end())
            return named->second;
    }
    if (starts_with_type(reference))
        return find(reference.substr(type_word_.size() + 1));
    if (const std::optional<std::uint32_t> number = find_unnamed(reference))
        return *number;
    throw unknown_element(reference);
}

bool MeshNameTable::starts_with_type(std::string_view reference) const {
    const std::size_t bar = type_word_.size();
    return reference.size() > bar && reference[bar] == '|' && same_word(reference.substr(0, bar), type_word_);
}

/// Returns the number that `reference` spells, if an element with no name has that number.
std::optional<std::uint32_t> MeshNameTable::find_unnamed(std::string_view reference) const {
    const char* const begin = reference.data();
    const char* const end = begin + reference.size();
    std::uint32_t number = 0;
    const std::from_chars_result parsed = std::from_chars(begin, end, number);
    const bool is_number = parsed.ec == std::errc() && parsed.ptr == end;
    if (is_number && number < nodes_.size() && nodes_[number]->name.empty())
        return number;
    return std::nullopt;
}

Problem MeshNameTable::unknown_element(std::string_view reference) const {
    Suggestion suggestion(reference);
    for (const Node* const node : nodes_)
        suggestion.consider(node->name);
    return Problem(fmt::format("this sector has no {} {}", type_word_, quote(reference)), suggestion.fix());
}

} // namespace wild
