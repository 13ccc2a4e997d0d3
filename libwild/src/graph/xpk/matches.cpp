// A binary tree match finder, like LZMA's BT2. The positions that start with the same two bytes form a binary search
// tree, sorted by the bytes that follow, in which every node is newer than its children. One descent both finds the
// matches of a new position and makes that position the root.
#include "graph/xpk/matches.hpp"

#include <algorithm>
#include <cassert>

namespace wild {
namespace {

/// Bytes are compared this many at a time.
using ByteBlock = std::uint64_t;

ByteBlock load_block(const std::uint8_t* bytes) {
    ByteBlock block = 0;
    std::memcpy(&block, bytes, sizeof block);
    return block;
}

/// Returns how many bytes two different blocks have in common at their start.
std::uint32_t common_prefix_size(ByteBlock a, ByteBlock b) {
    if constexpr (std::endian::native == std::endian::little)
        return static_cast<std::uint32_t>(std::countr_zero(a ^ b)) / 8;
    else
        return static_cast<std::uint32_t>(std::countl_zero(a ^ b)) / 8;
}

} // namespace

MatchFinder::MatchFinder(ByteSpan bytes, MatchLimits limits)
    : bytes_(bytes), limits_(limits), roots_(std::size_t{UINT16_MAX} + 1), nodes_(bytes.size()) {
    assert(bytes.size() <= UINT16_MAX);
}

std::uint32_t MatchFinder::extended_length(std::uint32_t position, Match match, std::uint32_t max_length) const {
    const std::uint8_t* const current = &bytes_[position];
    const std::uint8_t* const earlier = current - match.distance;
    std::uint32_t length = match.length;
    for (; length + sizeof(ByteBlock) <= max_length; length += sizeof(ByteBlock)) {
        const ByteBlock current_block = load_block(current + length);
        const ByteBlock earlier_block = load_block(earlier + length);
        if (current_block != earlier_block)
            return length + common_prefix_size(current_block, earlier_block);
    }
    while (length < max_length && current[length] == earlier[length])
        ++length;
    return length;
}

std::span<const Match> MatchFinder::find_matches(std::uint32_t position) {
    matches_.clear();
    const std::uint32_t bytes_left = static_cast<std::uint32_t>(bytes_.size()) - position;
    const std::uint32_t max_length = std::min(limits_.max_length, bytes_left);
    if (max_length < min_length)
        return {};

    const std::uint16_t first_two_bytes = format::at<format::U16>(&bytes_[position]);
    NodeLink candidate = roots_[first_two_bytes];
    roots_[first_two_bytes] = static_cast<NodeLink>(position + 1);

    // The descent splits the old tree into the new root's two subtrees. For each of them, it tracks the link where the
    // next node will be attached, and how many bytes the last node attached has in common with the new string.
    NodeLink* smaller_link = &nodes_[position].smaller;
    NodeLink* larger_link = &nodes_[position].larger;
    std::uint32_t smaller_length = min_length;
    std::uint32_t larger_length = min_length;
    std::uint32_t best_length = 0;

    for (std::uint32_t depth = 0; candidate != no_node && depth < limits_.search_depth; ++depth) {
        const std::uint32_t candidate_position = candidate - 1U;
        const std::uint32_t distance = position - candidate_position;
        if (distance > limits_.max_distance)
            break;

        // The candidate sorts between those two nodes, so it has at least the shorter of their prefixes.
        const Match known{.length = std::min(smaller_length, larger_length), .distance = distance};
        const std::uint32_t length = extended_length(position, known, max_length);
        if (length > best_length) {
            best_length = length;
            matches_.push_back({.length = length, .distance = distance});
        }

        Node& node = nodes_[candidate_position];
        if (length == max_length) {
            // The two strings count as equal, so the new position replaces the candidate and adopts its subtrees.
            *smaller_link = node.smaller;
            *larger_link = node.larger;
            return matches_;
        }
        if (bytes_[candidate_position + length] < bytes_[position + length]) {
            *smaller_link = candidate;
            smaller_link = &node.larger;
            smaller_length = length;
            candidate = node.larger;
        } else {
            *larger_link = candidate;
            larger_link = &node.smaller;
            larger_length = length;
            candidate = node.smaller;
        }
    }

    // Any nodes that were not reached are too far back or too deep, and are dropped.
    *smaller_link = no_node;
    *larger_link = no_node;
    return matches_;
}

} // namespace wild
