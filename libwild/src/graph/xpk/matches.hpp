// Finds, at each position of a chunk, the nearest earlier copy of each length.
#pragma once

#include <wild/bytes.hpp>

namespace wild {

/// What a packed bit costs a parse, in cycles of the unpacker: the time to read it from a floppy at 20 KB/s.
inline constexpr std::uint32_t cycles_per_bit = 44;

struct Match {
    std::uint32_t length;
    std::uint32_t distance;
};

/// A binary search tree of the positions that start with the same two bytes, newest on top.
class MatchFinder {
public:
    /// Matches are at most `longest` bytes long and `window` bytes back. A search ends at depth `deepest`.
    MatchFinder(ByteSpan bytes, std::uint32_t window, std::uint32_t longest, std::uint32_t deepest);

    /// Matches of growing length and distance. Positions must ascend; those left out are never matched.
    std::span<const Match> at(std::uint32_t position);

    /// How far the bytes at `position` equal those `distance` before, given that the first `known` do.
    std::uint32_t extend(std::uint32_t position, std::uint32_t distance, std::uint32_t known,
                         std::uint32_t limit) const;

private:
    static constexpr std::uint32_t none = 0;

    ByteSpan bytes_;
    std::uint32_t window_;
    std::uint32_t longest_;
    std::uint32_t deepest_;
    std::vector<std::uint16_t> tops_;                    ///< By the first two bytes: position + 1.
    std::vector<std::array<std::uint16_t, 2>> branches_; ///< By position: the smaller and the larger strings.
    std::vector<Match> found_;
};

} // namespace wild
