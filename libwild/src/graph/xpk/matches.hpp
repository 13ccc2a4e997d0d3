// What the two LZ77 packers share: finding matches, and the measure of cost by which they choose among them.
#pragma once

#include <wild/bytes.hpp>

namespace wild {

/// Returns the cost of an item that takes `bits` in the file and `cycles` to decode. The packers minimise the time to
/// load a file, so the unit is a cycle of the 68000, and a bit costs the time to read it from a floppy at 20 KB/s.
constexpr std::uint32_t load_cost(std::uint32_t bits, std::uint32_t cycles) {
    constexpr std::uint32_t cycles_per_bit = 44;
    return bits * cycles_per_bit + cycles;
}

/// An instruction to copy `length` bytes from `distance` bytes back. In a parse, length 1 stands for a literal byte.
struct Match {
    std::uint32_t length = 0;
    std::uint32_t distance = 0;

    bool is_literal() const { return length == 1; }
};

/// The bounds of a search for matches.
struct MatchLimits {
    std::uint32_t max_distance = 0;
    std::uint32_t max_length = 0;
    std::uint32_t search_depth = 0; ///< The most candidates that are tried at one position.
};

/// Finds, at each position of a chunk, the nearest earlier match of each length.
class MatchFinder {
public:
    /// The shortest match that is found.
    static constexpr std::uint32_t min_length = 2;

    /// `bytes` must be fewer than 65,536, and must outlive the finder.
    MatchFinder(ByteSpan bytes, MatchLimits limits);

    /// Returns the matches at a position, in order of growing length and distance. They are valid until the next call.
    /// Positions must be given in ascending order, and one that is skipped is never the source of a later match.
    std::span<const Match> find_matches(std::uint32_t position);

    /// Lengthens a match at `position` for as long as the bytes agree, and returns its length, at most `max_length`.
    std::uint32_t extended_length(std::uint32_t position, Match match, std::uint32_t max_length) const;

private:
    /// Refers to a node of a tree by its position plus 1, which leaves 0 to mean no node.
    using NodeLink = std::uint16_t;
    static constexpr NodeLink no_node = 0;

    /// A position, which stands for the string of bytes that starts there.
    struct Node {
        NodeLink smaller = no_node; ///< The subtree of the strings that sort before this one.
        NodeLink larger = no_node;  ///< The subtree of the strings that sort after this one.
    };

    ByteSpan bytes_;
    MatchLimits limits_;
    std::vector<NodeLink> roots_; ///< The tree for each pair of first bytes.
    std::vector<Node> nodes_;     ///< Indexed by position.
    std::vector<Match> matches_;
};

} // namespace wild
