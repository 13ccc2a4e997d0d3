// Finds the back-to-front order of a sector's faces, or of an arena's static sectors, from a baked BSP tree. The items
// are stored in one valid order. Each branch of the tree names two neighbouring runs of them, which swap places when
// the eye is behind the branch's plane. "Draw order" in docs/format.md has the details.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>

#include <span>

namespace wild {

/// How many items a branch spans: its two runs, and the face between them if that face gives the plane.
inline std::size_t span_of(const format::Branch& branch) {
    return std::size_t{branch.back} + branch.front + (branch.plane == format::plane_between ? 1 : 0);
}

/// Whether branches form a tree over `count` items, with each either after an earlier branch or within one of its runs.
/// If so, draw_order gives each item a place of its own.
bool branches_fit(std::span<const format::Branch> branches, std::size_t count);

/// Finds the draw order of a selection of the items, such as the faces that show. `rank_of(i)` is how many selected
/// items come before item i in the stored order, and `is_behind(branch)` tells whether the eye is behind a branch's
/// plane. This sets `places[n]` to the position of the nth selected item in the draw order, from 0. `places` needs one
/// entry more than there are selected items.
///
/// It takes no sorting and no recursion. Swapping a branch's runs moves each of them by a fixed distance, whatever the
/// branches around it do. So the moves are collected in a difference array, and its prefix sums are the places.
template <class IsBehind, class RankOf>
void draw_order(std::span<const format::Branch> branches, std::span<std::uint16_t> places, const IsBehind& is_behind,
                const RankOf& rank_of) {
    // Each entry starts as the difference from the previous item's place, which is 1 in the stored order.
    for (std::uint16_t& difference : places)
        difference = 1;

    const auto add = [](std::uint16_t& entry, int amount) { entry = static_cast<std::uint16_t>(entry + amount); };
    for (const format::Branch& branch : branches) {
        if (!is_behind(branch))
            continue;
        const std::size_t after_back = std::size_t{branch.first} + branch.back;
        const std::size_t first_front = after_back + (branch.plane == format::plane_between ? 1 : 0);
        const std::uint16_t back_start = rank_of(branch.first);
        const std::uint16_t back_end = rank_of(after_back);
        const std::uint16_t front_start = rank_of(first_front);
        const std::uint16_t front_end = rank_of(first_front + branch.front);
        // The back run moves later by `front_length`, and the front run earlier by `back_length`. Both lengths include
        // the face between the runs, if there is one, which itself moves by the sum of the two moves.
        const int back_length = front_start - back_start;
        const int front_length = front_end - back_end;
        add(places[back_start], front_length);
        add(places[back_end], -back_length);
        add(places[front_start], -front_length);
        add(places[front_end], back_length);
    }

    std::uint16_t sum = UINT16_MAX; // This is -1, so that the first place is 0.
    for (std::uint16_t& place : places) {
        add(sum, place);
        place = sum;
    }
}

/// The same with all items selected.
template <class IsBehind>
void draw_order(std::span<const format::Branch> branches, std::span<std::uint16_t> places, const IsBehind& is_behind) {
    draw_order(branches, places, is_behind, [](std::size_t item) { return static_cast<std::uint16_t>(item); });
}

/// The eye's position in a sector's or an arena's frame, halved as often as it takes to fit 16 bits.
struct Eye {
    explicit Eye(const Longs& place) : at{word(place[0]), word(place[1]), word(place[2])} {
        if (magnitude_bits(place) > INT16_MAX)
            halve(place);
    }

    Eye(const Words& halved, std::uint16_t times) : at(halved), shift(times) {}

    /// Whether the eye is in front of a face's plane.
    bool sees_front(const format::Face& face) const { return dot(at, face.normal) > face.distance >> shift; }

    /// Whether the eye is behind the plane of a branch among a sector's faces.
    bool is_behind(const format::Branch& branch, std::span<const format::Face> faces) const {
        if (branch.plane == format::plane_between)
            return !sees_front(faces[std::size_t{branch.first} + branch.back]);
        return is_below(branch);
    }

    /// Whether the eye is behind the plane of a branch that is perpendicular to an axis.
    bool is_below(const format::Branch& branch) const { return at[branch.plane] < branch.position >> shift; }

    Words at{};              ///< The halved position.
    std::uint16_t shift = 0; ///< How often it has been halved.

private:
    void halve(const Longs& place);
};

} // namespace wild
