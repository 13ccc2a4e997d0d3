#include "graph/xpk/matches.hpp"

#include <algorithm>
#include <cassert>

namespace wild {

MatchFinder::MatchFinder(ByteSpan bytes, std::uint32_t window, std::uint32_t longest, std::uint32_t deepest)
    : bytes_(bytes), window_(window), longest_(longest), deepest_(deepest), tops_(1U << 16U), branches_(bytes.size()) {
    assert(bytes.size() <= UINT16_MAX);
}

std::uint32_t MatchFinder::extend(std::uint32_t position, std::uint32_t distance, std::uint32_t known,
                                  std::uint32_t limit) const {
    const std::uint8_t* const here = &bytes_[position];
    const std::uint8_t* const there = here - distance;
    for (std::uint64_t a = 0, b = 0; known + sizeof a <= limit; known += sizeof a) {
        std::memcpy(&a, here + known, sizeof a);
        std::memcpy(&b, there + known, sizeof b);
        if (a != b) {
            const bool little = std::endian::native == std::endian::little;
            return known + static_cast<std::uint32_t>(little ? std::countr_zero(a ^ b) : std::countl_zero(a ^ b)) / 8;
        }
    }
    while (known < limit && here[known] == there[known])
        ++known;
    return known;
}

std::span<const Match> MatchFinder::at(std::uint32_t position) {
    found_.clear();
    const std::uint32_t limit = std::min(longest_, static_cast<std::uint32_t>(bytes_.size()) - position);
    if (limit < 2)
        return {};
    std::uint16_t& top = tops_[format::at<format::U16>(&bytes_[position])];
    std::uint32_t candidate = std::exchange(top, static_cast<std::uint16_t>(position + 1));

    // The new position becomes the top, and the path that the search takes is split between its two branches.
    std::array<std::uint16_t*, 2> open{branches_[position].data(), &branches_[position][1]};
    std::array<std::uint32_t, 2> shared{2, 2};
    std::uint32_t best = 0;
    for (std::uint32_t depth = 0; candidate != none && position + 1 - candidate <= window_ && depth < deepest_;
         ++depth) {
        const std::uint32_t distance = position + 1 - candidate;
        const std::uint32_t length = extend(position, distance, std::min(shared[0], shared[1]), limit);
        auto& branches = branches_[candidate - 1];
        if (length > best) {
            best = length;
            found_.push_back({length, distance});
            if (length == limit) {
                *open[0] = branches[0];
                *open[1] = branches[1];
                return found_;
            }
        }
        const std::size_t side = bytes_[position - distance + length] < bytes_[position + length] ? 0 : 1;
        *open[side] = static_cast<std::uint16_t>(candidate);
        open[side] = &branches[1 - side];
        shared[side] = length;
        candidate = branches[1 - side];
    }
    *open[0] = *open[1] = none;
    return found_;
}

} // namespace wild
