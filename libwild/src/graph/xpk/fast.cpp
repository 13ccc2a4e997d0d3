// FAST: flag words, literal bytes, and a word for each match.
#include "graph/xpk/matches.hpp"
#include "graph/xpk/packers.hpp"

#include <algorithm>
#include <limits>

namespace wild {
namespace {

constexpr std::uint32_t furthest = 4095;
constexpr std::uint32_t least_match = 3;
constexpr std::uint32_t longest = 18;

// Bits, plus the cycles that loader/fast.s spends besides copying.
constexpr std::uint32_t literal_cost = 9 * cycles_per_bit + 14;
constexpr std::uint32_t match_cost = 17 * cycles_per_bit + 76;

/// The cheapest item to start with at each position; a literal has length 1.
std::vector<Match> parse(ByteSpan chunk, std::uint32_t depth) {
    const auto size = static_cast<std::uint32_t>(chunk.size());
    std::vector<Match> items(size);
    MatchFinder finder(chunk, furthest, longest, depth);
    for (std::uint32_t position = 0; position < size; ++position)
        if (const auto matches = finder.at(position); !matches.empty())
            items[position] = matches.back();

    std::vector<std::uint32_t> cost_from(size + 1);
    for (std::uint32_t position = size; position-- > 0;) {
        std::uint32_t best = 1;
        std::uint32_t best_cost = literal_cost + cost_from[position + 1];
        for (std::uint32_t length = least_match; length <= items[position].length; ++length) {
            if (const std::uint32_t cost = match_cost + cost_from[position + length]; cost <= best_cost) {
                best_cost = cost;
                best = length;
            }
        }
        items[position].length = best;
        cost_from[position] = best_cost;
    }
    return items;
}

} // namespace

Bytes pack_fast(ByteSpan chunk, std::uint32_t depth) {
    const std::vector<Match> items = parse(chunk, depth);
    Bytes payload;
    std::vector<std::uint16_t> words;
    std::size_t flag_word = 0;
    std::uint32_t flags_left = 0;
    for (std::size_t position = 0; position < chunk.size(); position += items[position].length) {
        if (flags_left == 0) {
            flag_word = words.size();
            words.push_back(0);
            flags_left = 16;
        }
        --flags_left;
        const Match item = items[position];
        if (item.length == 1) {
            payload.push_back(chunk[position]);
        } else {
            words[flag_word] |= static_cast<std::uint16_t>(1U << flags_left);
            words.push_back(static_cast<std::uint16_t>(item.distance << 4U | (longest - item.length)));
        }
    }
    // The original unpacker stops when its two pointers meet, so a spare flag must use up the filler.
    if (payload.size() % 2 != 0 && flags_left == 0)
        words.push_back(0);
    pad_to(payload, 2);
    std::for_each(words.rbegin(), words.rend(), [&](std::uint16_t word) { put(payload, format::U16{word}); });
    return payload;
}

} // namespace wild
