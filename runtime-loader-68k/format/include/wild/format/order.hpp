// From baked branches to a draw order, with no sorting and no recursion.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild/format/format.hpp>

#include <span>

namespace wild {

/// How many things a branch spans.
inline std::size_t span_of(const format::Branch& branch) {
    return std::size_t{branch.back} + branch.front + (branch.plane == format::plane_between ? 1 : 0);
}

/// Whether the branches lie within `count` things, and each either after the one before or within a part of it.
/// If so, draw_order gives each thing one place.
bool branches_fit(std::span<const format::Branch> branches, std::size_t count);

/// Sets `places[i]` to when the ith face or sector is drawn, from 0. It needs one entry more than there are things.
///
/// A branch whose plane the eye is behind moves each of its parts by a fixed distance, whatever the branches around it
/// do. So the moves are summed where they start and end, and one pass adds them up.
template <class IsBehind>
void draw_order(std::span<const format::Branch> branches, std::span<std::uint16_t> places, const IsBehind& is_behind) {
    for (std::uint16_t& place : places)
        place = 1;
    const auto add = [](std::uint16_t& place, int distance) { place = static_cast<std::uint16_t>(place + distance); };
    for (const format::Branch& branch : branches) {
        if (!is_behind(branch))
            continue;
        const int between = branch.plane == format::plane_between ? 1 : 0;
        const int back = branch.back + between;
        const int front = branch.front + between;
        std::uint16_t* const first = &places[branch.first];
        add(first[0], front);
        add(first[back - between], -back);
        add(first[back], -front);
        add(first[back + front - between], back);
    }
    std::uint16_t sum = UINT16_MAX;
    for (std::uint16_t& place : places)
        place = sum = static_cast<std::uint16_t>(sum + place);
}

/// The eye in a sector's frame, halved as often as it takes to fit 16 bits.
struct Eye {
    explicit Eye(const Longs& place) : at{word(place[0]), word(place[1]), word(place[2])} {
        if (bits_of(place) > INT16_MAX)
            halve(place);
    }

    Eye(const Words& halved, std::uint16_t times) : at(halved), shift(times) {}

    bool sees_front(const format::Face& face) const { return dot(at, face.normal) > face.distance >> shift; }

    /// For a branch among these faces.
    bool is_behind(const format::Branch& branch, std::span<const format::Face> faces) const {
        return branch.plane == format::plane_between ? !sees_front(faces[std::size_t{branch.first} + branch.back])
                                                     : is_below(branch);
    }

    /// For a branch across an axis.
    bool is_below(const format::Branch& branch) const { return at[branch.plane] < branch.position >> shift; }

    Words at{};
    std::uint16_t shift = 0;

private:
    void halve(const Longs& place);
};

} // namespace wild
