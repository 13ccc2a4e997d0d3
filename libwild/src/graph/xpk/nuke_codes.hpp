// The numbers that define the codes of XPK's method NUKE. "NUKE" in docs/format.md describes how they are decoded.
#pragma once

#include "graph/xpk/matches.hpp"

#include <array>

namespace wild::nuke {

/// A match starts with a nibble that chooses one of these classes. Its distance is `base` plus a number of `bits` bits.
struct DistanceClass {
    std::uint32_t bits;
    std::uint32_t base;

    /// Returns the first distance that is too far for this class.
    constexpr std::uint32_t end() const { return base + (1U << bits); }
};

/// The class also tells whether the match's length is 2, 3 or more.
inline constexpr std::array<DistanceClass, 16> distance_classes{{
    // For matches of 2 bytes.
    {4, 0},
    {6, 16},
    {8, 80},
    {9, 336},
    // For matches of 3 bytes.
    {4, 0},
    {7, 16},
    {9, 144},
    {11, 656},
    {13, 2704},
    {14, 10896},
    // For longer matches.
    {5, 0},
    {7, 32},
    {9, 160},
    {11, 672},
    {13, 2720},
    {14, 10912},
}};
inline constexpr std::uint32_t first_class_for_length_3 = 4;
inline constexpr std::uint32_t first_class_for_longer = 10;
inline constexpr std::uint32_t no_class = distance_classes.size();
inline constexpr std::uint32_t max_distance = distance_classes.back().end() - 1;

/// From this length on, the class is followed by a pair of bits for the length.
inline constexpr std::uint32_t min_length_with_pair = 4;
/// From this length on, that pair is 0 and nibbles follow.
inline constexpr std::uint32_t min_length_with_nibbles = 7;
/// The most that one nibble adds to the length of a match.
inline constexpr std::uint32_t max_bytes_per_nibble = 15;

/// Returns the first class from `first` up to but not including `last` that reaches this far back, or `no_class`.
constexpr std::uint32_t find_class(std::uint32_t distance, std::uint32_t first, std::uint32_t last) {
    for (std::uint32_t index = first; index < last; ++index) {
        if (distance < distance_classes[index].end())
            return index;
    }
    return no_class;
}

/// Returns the index of a match's class, or `no_class` if the match is too far back for its length.
constexpr std::uint32_t class_of(Match match) {
    if (match.length == 2)
        return find_class(match.distance, 0, first_class_for_length_3);
    if (match.length == 3)
        return find_class(match.distance, first_class_for_length_3, first_class_for_longer);
    return find_class(match.distance, first_class_for_longer, distance_classes.size());
}

} // namespace wild::nuke
