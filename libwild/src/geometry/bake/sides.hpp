// Which side of each face's plane each other face is on, and so which can hide which.
#pragma once

#include "geometry/bake/cutter.hpp"

namespace wild {

inline constexpr std::uint8_t in_front = 1;
inline constexpr std::uint8_t behind = 2;

/// Faces are put in order by strict measures and the order is judged by lenient ones, so that what rounding does to
/// the pieces of a cut face does not undo the order.
enum class Measure : std::uint8_t { Strict, Lenient };

struct Facet {
    Facet(const Face& face, const Mesh& mesh);

    /// How near to this plane a point of the other face counts as on it.
    double tolerance(const Facet& other, Measure measure) const;

    Polygon polygon;
    Knife plane{};
    Vec centre;
    Box box;
    double radius = 0;
    double width = 0; ///< Infinite if it lies across an axis, where rounding cannot tilt it.
    bool two_sided;
};

class Sides {
public:
    Sides(std::span<const Facet> facets, Measure measure);

    /// Where a face reaches: in_front, behind, both or neither.
    std::uint8_t of(std::size_t face, std::size_t plane) const { return bits_[face * both_.size() + plane]; }

    /// Whether there is an eye that sees both, with `near` over `far`.
    bool can_hide(std::size_t near, std::size_t far) const {
        // A product, since either half alone is as good as random to a branch predictor.
        return (of(near, far) & (both_[far] | in_front)) * (of(far, near) & (both_[near] | behind)) != 0;
    }

private:
    std::vector<std::uint8_t> both_; ///< By face: both sides if it is two-sided, and else neither.
    std::vector<std::uint8_t> bits_;
};

} // namespace wild
