// Optimal parsing for NUKE, as a shortest path search. The graph's nodes are the positions in the chunk, and its edges
// are literals and matches. All edges lead forwards, so one pass of dynamic programming finds the path. The cost of an
// edge depends on the run of literals before it, so each position has a node for each of five states.
#include "graph/xpk/nuke_parse.hpp"

#include "graph/xpk/nuke_codes.hpp"

#include <algorithm>
#include <limits>

namespace wild::nuke {
namespace {

/// Every length up to this is tried. A match that reaches it is taken at once, which keeps long runs quick to pack.
constexpr std::uint32_t long_match_length = 128;
/// Such a match may still end up to this many bytes early, in case a better one starts there.
constexpr std::uint32_t long_match_slack = 32;

/// What came just before a position. The length of a run of two or more literals is written as a pair of bits for every
/// three of them, so the cost of one more literal depends on that length modulo 3.
enum State : std::uint8_t {
    AfterMatch, ///< This is also the state at the start of the chunk.
    AfterOneLiteral,
    AfterRunMod2, ///< After 2, 5, 8 and so on literals.
    AfterRunMod0, ///< After 3, 6, 9 and so on literals.
    AfterRunMod1, ///< After 4, 7, 10 and so on literals.
    StateCount,
};

// In all the costs below, the cycles are those that loader/nuke.s spends besides copying.

/// Where one more literal leads from a state, and what it costs.
struct LiteralEdge {
    State next_state;
    std::uint32_t cost;
};

constexpr std::array<LiteralEdge, StateCount> literal_edges{{
    {AfterOneLiteral, load_cost(10, 46)}, // From AfterMatch: the byte and two flags.
    {AfterRunMod2, load_cost(10, 52)},    // From AfterOneLiteral: the byte and the first pair.
    {AfterRunMod0, load_cost(8, 4)},      // From AfterRunMod2: only the byte.
    {AfterRunMod1, load_cost(8, 16)},     // From AfterRunMod0: only the byte.
    {AfterRunMod2, load_cost(10, 24)},    // From AfterRunMod1: the byte and another pair.
}};

/// A match that follows another match needs a flag to say that no literals come between them.
constexpr std::uint32_t no_literals_flag_cost = load_cost(1, 14);

constexpr std::uint32_t bits_per_nibble = 4;
constexpr std::uint32_t bits_per_pair = 2;

/// Returns the cost of a match's class and distance.
constexpr std::uint32_t distance_cost(std::uint32_t class_index) {
    constexpr std::uint32_t cycles_per_match = 112;
    const std::uint32_t bits = distance_classes[class_index].bits;
    return load_cost(bits_per_nibble + bits, cycles_per_match + bits); // Each bit of distance takes one more cycle.
}

/// Returns the cost of the codes that give a match's length.
constexpr std::uint32_t length_cost(std::uint32_t length) {
    constexpr std::uint32_t pair_cost = load_cost(bits_per_pair, 32);
    constexpr std::uint32_t nibble_cost = load_cost(bits_per_nibble, 56);
    if (length < min_length_with_pair)
        return 0;
    if (length < min_length_with_nibbles)
        return pair_cost;
    const std::uint32_t nibbles = 1 + (length - min_length_with_nibbles) / max_bytes_per_nibble;
    return pair_cost + nibbles * nibble_cost;
}

/// The cost of a state that no path has reached. It is low enough that adding to it cannot overflow.
constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max() / 2;

/// The cheapest known paths to one position, one for each state.
struct Arrivals {
    std::array<std::uint32_t, StateCount> cost{unreached, unreached, unreached, unreached, unreached};
    std::array<State, StateCount> previous_state{};
    // The match by which the state AfterMatch was reached. The other states are reached by a literal.
    std::uint16_t match_length = 0;
    std::uint16_t match_distance = 0;
};

/// The cheapest way to begin a match at a position.
struct MatchStart {
    std::uint32_t position;
    State state;
    std::uint32_t cost;
};

class ShortestPathParser {
public:
    /// The finder does not see the last byte, so that no match can cover it.
    ShortestPathParser(ByteSpan chunk, std::uint32_t search_depth)
        : size_(static_cast<std::uint32_t>(chunk.size())), arrivals_(size_ + 1),
          finder_(chunk.first(size_ - 1),
                  {.max_distance = max_distance, .max_length = long_match_length, .search_depth = search_depth}) {}

    std::vector<Match> parse() {
        arrivals_[0].cost[AfterMatch] = 0;
        std::uint32_t position = 0;
        while (position < size_) {
            relax_literal(position);
            position = relax_matches(position);
        }
        return trace_back();
    }

private:
    /// Tries a literal from each state at a position.
    void relax_literal(std::uint32_t position) {
        const Arrivals& here = arrivals_[position];
        Arrivals& next = arrivals_[position + 1];
        for (std::uint8_t state = 0; state < StateCount; ++state) {
            const LiteralEdge edge = literal_edges[state];
            const std::uint32_t cost = here.cost[state] + edge.cost;
            if (cost < next.cost[edge.next_state]) {
                next.cost[edge.next_state] = cost;
                next.previous_state[edge.next_state] = State{state};
            }
        }
    }

    /// Tries the matches at a position. Returns the next position that is worth leaving from.
    std::uint32_t relax_matches(std::uint32_t position) {
        const std::span<const Match> matches = finder_.find_matches(position);
        if (matches.empty())
            return position + 1;

        // Each length is tried only with the nearest match that is long enough for it.
        const MatchStart start = cheapest_start(position);
        std::uint32_t shortest = MatchFinder::min_length;
        for (const Match match : matches) {
            if (match.length == long_match_length)
                return relax_long_match(start, match);
            relax_lengths(start, match, shortest);
            shortest = match.length + 1;
        }
        return position + 1;
    }

    /// Extends a long match as far as it goes, and tries only its last few lengths. Returns where the shortest ends.
    std::uint32_t relax_long_match(MatchStart start, Match match) {
        const std::uint32_t bytes_before_last = size_ - 1 - start.position;
        match.length = finder_.extended_length(start.position, match, bytes_before_last);
        const std::uint32_t shortest = match.length - long_match_slack;
        relax_lengths(start, match, shortest);
        return start.position + shortest;
    }

    /// Tries a match at every length from `shortest` up to its own.
    void relax_lengths(MatchStart start, Match match, std::uint32_t shortest) {
        std::uint32_t class_index = no_class;
        for (std::uint32_t length = shortest; length <= match.length; ++length) {
            // All the lengths from `min_length_with_pair` on have the same class.
            if (length == shortest || length <= min_length_with_pair)
                class_index = class_of({.length = length, .distance = match.distance});
            if (class_index == no_class)
                continue;

            Arrivals& end = arrivals_[start.position + length];
            const std::uint32_t cost = start.cost + distance_cost(class_index) + length_cost(length);
            if (cost < end.cost[AfterMatch]) {
                end.cost[AfterMatch] = cost;
                end.previous_state[AfterMatch] = start.state;
                end.match_length = static_cast<std::uint16_t>(length);
                end.match_distance = static_cast<std::uint16_t>(match.distance);
            }
        }
    }

    MatchStart cheapest_start(std::uint32_t position) const {
        const Arrivals& here = arrivals_[position];
        MatchStart best{
            .position = position, .state = AfterMatch, .cost = here.cost[AfterMatch] + no_literals_flag_cost};
        for (std::uint8_t state = AfterOneLiteral; state < StateCount; ++state) {
            if (here.cost[state] < best.cost) {
                best.state = State{state};
                best.cost = here.cost[state];
            }
        }
        return best;
    }

    /// Follows the cheapest path backwards from the end of the chunk, and returns its edges in forward order.
    std::vector<Match> trace_back() const {
        const auto& final_costs = arrivals_[size_].cost;
        auto state = static_cast<State>(std::ranges::min_element(final_costs) - final_costs.begin());

        std::vector<Match> items;
        std::uint32_t position = size_;
        while (position != 0) {
            const Arrivals& here = arrivals_[position];
            Match item{.length = 1};
            if (state == AfterMatch)
                item = {.length = here.match_length, .distance = here.match_distance};
            items.push_back(item);
            state = here.previous_state[state];
            position -= item.length;
        }
        std::ranges::reverse(items);
        return items;
    }

    std::uint32_t size_;
    std::vector<Arrivals> arrivals_; ///< Indexed by position, up to and including the end of the chunk.
    MatchFinder finder_;
};

} // namespace

std::vector<Match> parse_chunk(ByteSpan chunk, std::uint32_t search_depth) {
    return ShortestPathParser(chunk, search_depth).parse();
}

} // namespace wild::nuke
