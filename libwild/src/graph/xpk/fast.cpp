// The packer for XPK's method FAST, an LZSS code. It chooses its literals and matches by optimal parsing: dynamic
// programming from the end of the chunk to its start.
//
// The payload starts with the literal bytes. Its control words run backwards from its end: a word of 16 flags, which
// are 1 for a match and 0 for a literal, followed by a word for each of those matches.
#include "graph/xpk/matches.hpp"
#include "graph/xpk/packers.hpp"

#include <algorithm>

namespace wild {
namespace {

// A match's word has 12 bits of distance above 4 bits of length, which count down from the longest.
constexpr std::uint32_t fast_length_bits = 4;
constexpr std::uint32_t fast_max_distance = 4095;
constexpr std::uint32_t fast_min_length = 3;
constexpr std::uint32_t fast_max_length = 18;

// The bits include the flag. The cycles are those that loader/fast.s spends besides copying.
constexpr std::uint32_t fast_literal_cost = load_cost(9, 14);
constexpr std::uint32_t fast_match_cost = load_cost(17, 76);

/// Returns the longest match at each position. Its length is 0 where there is none.
std::vector<Match> find_longest_matches(ByteSpan chunk, std::uint32_t search_depth) {
    const MatchLimits limits{
        .max_distance = fast_max_distance, .max_length = fast_max_length, .search_depth = search_depth};
    MatchFinder finder(chunk, limits);
    std::vector<Match> longest(chunk.size());
    for (std::uint32_t position = 0; position < chunk.size(); ++position) {
        const std::span<const Match> matches = finder.find_matches(position);
        if (!matches.empty())
            longest[position] = matches.back();
    }
    return longest;
}

/// Returns, for each position, the literal or match that starts the cheapest encoding of the rest of the chunk.
std::vector<Match> parse_fast(ByteSpan chunk, std::uint32_t search_depth) {
    // Every match costs the same, so only the longest one and its prefixes are worth trying.
    std::vector<Match> items = find_longest_matches(chunk, search_depth);
    std::vector<std::uint32_t> cost_from(chunk.size() + 1);
    for (std::size_t end = chunk.size(); end > 0; --end) {
        const std::size_t position = end - 1;
        std::uint32_t best_length = 1;
        std::uint32_t best_cost = fast_literal_cost + cost_from[position + 1];
        for (std::uint32_t length = fast_min_length; length <= items[position].length; ++length) {
            const std::uint32_t cost = fast_match_cost + cost_from[position + length];
            if (cost <= best_cost) {
                best_cost = cost;
                best_length = length;
            }
        }
        items[position].length = best_length;
        cost_from[position] = best_cost;
    }
    return items;
}

/// Builds a payload from literals and matches.
class FastEncoder {
public:
    void add_literal(std::uint8_t byte) {
        advance_flag();
        literals_.push_back(byte);
    }

    void add_match(Match match) {
        advance_flag();
        words_[flag_word_] |= static_cast<std::uint16_t>(1U << flags_left_);
        const std::uint32_t word = match.distance << fast_length_bits | (fast_max_length - match.length);
        words_.push_back(static_cast<std::uint16_t>(word));
    }

    /// Returns the payload. The encoder must not be used afterwards.
    Bytes finish() {
        // The original unpacker stops only when its two pointers meet, so it must read any padding byte as a literal.
        // That takes a spare flag.
        const bool needs_padding = literals_.size() % 2 != 0;
        if (needs_padding)
            add_literal(0);

        Bytes payload = std::move(literals_);
        std::ranges::reverse(words_);
        for (const std::uint16_t word : words_)
            put(payload, format::U16{word});
        return payload;
    }

private:
    static constexpr std::uint32_t flags_per_word = 16;

    /// Moves on to the next flag, which is 0 until it is set. Flags are used from the top bit down.
    void advance_flag() {
        if (flags_left_ == 0) {
            flag_word_ = words_.size();
            words_.push_back(0);
            flags_left_ = flags_per_word;
        }
        --flags_left_;
    }

    Bytes literals_;
    std::vector<std::uint16_t> words_; ///< The control words, in the order in which they are read.
    std::size_t flag_word_ = 0;        ///< The index in `words_` of the current word of flags.
    std::uint32_t flags_left_ = 0;     ///< The unused flags in that word. This is also the current flag's bit number.
};

} // namespace

Bytes pack_fast(ByteSpan chunk, std::uint32_t search_depth) {
    const std::vector<Match> items = parse_fast(chunk, search_depth);
    FastEncoder encoder;
    for (std::size_t position = 0; position < chunk.size(); position += items[position].length) {
        if (items[position].is_literal())
            encoder.add_literal(chunk[position]);
        else
            encoder.add_match(items[position]);
    }
    return encoder.finish();
}

} // namespace wild
