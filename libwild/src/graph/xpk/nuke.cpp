// Encodes a chunk in XPK's method NUKE, an LZ77 code in which a match follows each run of literals.
//
// The payload starts with four interleaved bit streams, for flags, pairs of bits, nibbles and distances. The literal
// bytes run backwards from its end. "NUKE" in docs/format.md describes the codes.
#include "graph/xpk/nuke_codes.hpp"
#include "graph/xpk/nuke_parse.hpp"
#include "graph/xpk/packers.hpp"

#include <algorithm>

namespace wild {
namespace nuke {
namespace {

/// Writes the four bit streams into one buffer. The unpacker fetches a word or a long for a stream at the moment when
/// it needs the first bit of it, so the writer reserves each one at that same moment and fills it in later.
class BitStreams {
public:
    void write_flag(std::uint32_t bit) { write_from_top(flags_, bit, 1); }
    void write_pair(std::uint32_t value) { write_from_top(pairs_, value, 2); }
    void write_distance(std::uint32_t value, std::uint32_t bits) { write_from_top(distances_, value, bits); }

    /// Unlike the other streams, nibbles are stored in longs, from the bottom up.
    void write_nibble(std::uint32_t value) {
        reserve_if_full(nibbles_, sizeof(format::U32));
        const std::uint32_t bits_used = 32 - nibbles_.bits_left;
        auto& stored = format::at<format::U32>(&bytes_[nibbles_.offset]);
        stored = stored | value << bits_used;
        nibbles_.bits_left -= 4;
    }

    Bytes take_bytes() { return std::move(bytes_); }

private:
    /// The word or long that a stream is filling.
    struct Slot {
        std::size_t offset = 0;
        std::uint32_t bits_left = 0;
    };

    void reserve_if_full(Slot& slot, std::uint32_t size) {
        if (slot.bits_left != 0)
            return;
        slot = {.offset = bytes_.size(), .bits_left = 8 * size};
        bytes_.resize(bytes_.size() + size);
    }

    /// Writes the low `bits` bits of a value, highest first, into words that are filled from the top down.
    void write_from_top(Slot& slot, std::uint32_t value, std::uint32_t bits) {
        while (bits != 0) {
            reserve_if_full(slot, sizeof(format::U16));
            const std::uint32_t count = std::min(bits, slot.bits_left);
            bits -= count;
            slot.bits_left -= count;
            const std::uint32_t mask = (1U << count) - 1;
            const std::uint32_t next_bits = (value >> bits) & mask;
            auto& stored = format::at<format::U16>(&bytes_[slot.offset]);
            stored = static_cast<std::uint16_t>(stored | next_bits << slot.bits_left);
        }
    }

    Bytes bytes_;
    Slot flags_;
    Slot pairs_;
    Slot nibbles_;
    Slot distances_;
};

/// A pair or a nibble of this value adds the most that it can to a length, and says that another code follows.
constexpr std::uint32_t more_follows = 0;

/// Writes how many literals come next. The flag 1 means none, the flags 01 mean one, and after 00 come pairs.
void write_literal_count(BitStreams& streams, std::uint32_t count) {
    if (count == 0) {
        streams.write_flag(1);
        return;
    }
    streams.write_flag(0);
    if (count == 1) {
        streams.write_flag(1);
        return;
    }
    streams.write_flag(0);

    // The last pair is 1, 2 or 3, which stand for 4, 3 or 2 literals.
    constexpr std::uint32_t max_in_last_pair = 4;
    constexpr std::uint32_t literals_per_earlier_pair = 3;
    while (count > max_in_last_pair) {
        streams.write_pair(more_follows);
        count -= literals_per_earlier_pair;
    }
    streams.write_pair(max_in_last_pair + 1 - count);
}

/// Writes the length of a match, unless its class has already given that. Each code counts down from its largest value.
void write_match_length(BitStreams& streams, std::uint32_t length) {
    if (length < min_length_with_pair)
        return;
    if (length < min_length_with_nibbles) {
        streams.write_pair(min_length_with_nibbles - length);
        return;
    }

    constexpr std::uint32_t max_bytes_in_pair = min_length_with_nibbles - 1;
    streams.write_pair(more_follows);
    std::uint32_t rest = length - max_bytes_in_pair;
    while (rest > max_bytes_per_nibble) {
        streams.write_nibble(more_follows);
        rest -= max_bytes_per_nibble;
    }
    streams.write_nibble(max_bytes_per_nibble + 1 - rest);
}

void write_match(BitStreams& streams, Match match) {
    const std::uint32_t class_index = class_of(match);
    const DistanceClass distance_class = distance_classes[class_index];
    streams.write_nibble(class_index);
    streams.write_distance(match.distance - distance_class.base, distance_class.bits);
    write_match_length(streams, match.length);
}

} // namespace
} // namespace nuke

Bytes pack_nuke(ByteSpan chunk, std::uint32_t search_depth) {
    nuke::BitStreams streams;
    Bytes literals;
    std::uint32_t run_length = 0;
    std::size_t position = 0;
    for (const Match item : nuke::parse_chunk(chunk, search_depth)) {
        if (item.is_literal()) {
            literals.push_back(chunk[position]);
            ++run_length;
        } else {
            nuke::write_literal_count(streams, run_length);
            nuke::write_match(streams, item);
            run_length = 0;
        }
        position += item.length;
    }
    nuke::write_literal_count(streams, run_length);

    // The payload is padded to whole longs in the middle, since its two halves are read from its two ends.
    Bytes payload = streams.take_bytes();
    payload.resize(round_up(payload.size() + literals.size(), sizeof(format::U32)));
    std::ranges::copy(literals, payload.rbegin());
    return payload;
}

} // namespace wild
