// Classifies every face against the plane of every other face, as coplanar, in front, behind or spanning. From that
// table follows which faces can hide which.
#pragma once

#include "geometry/plane.hpp"

namespace wild {

/// The sides of a plane to which a face reaches, as two bits.
using SideMask = std::uint8_t;
inline constexpr SideMask side_coplanar = 0;
inline constexpr SideMask side_front = 1;
inline constexpr SideMask side_back = 2;
inline constexpr SideMask side_spanning = side_front | side_back;

/// How close to a plane a corner must be to count as on it. Faces are arranged with a strict tolerance, and the order
/// is then checked with a lenient one, so that the rounding of cuts does not make the check fail.
enum class Strictness : std::uint8_t { Strict, Lenient };

/// The measurements of a face that ordering needs.
struct MeasuredFace {
    MeasuredFace(const Face& face, const Mesh& mesh);

    /// How close to this face's plane a corner of `other` must be to count as on it.
    double tolerance_for(const MeasuredFace& other, Strictness strictness) const;

    Polygon polygon;
    Plane3d plane{}; ///< Its normal is zero if the face has no area.
    Vec centre;
    Box box;
    double radius = 0; ///< The distance from the centre to the furthest corner.
    /// The area divided by the radius. Rounding the corners tilts the plane of a narrow face more than that of a wide
    /// one. It does not tilt an axis-aligned face at all, so the width of such a face counts as infinite.
    double width = 0;
    bool is_two_sided;
};

/// Measures faces whose points are in `mesh`.
std::vector<MeasuredFace> measure_faces(std::span<const Face> faces, const Mesh& mesh);

/// The side of each face's plane that each face is on. Faces are known by their indices in the list that it is built
/// from. Its size, and the time to build it, grow with the square of their number.
class SideTable {
public:
    SideTable(std::span<const MeasuredFace> faces, Strictness strictness);

    /// The sides of `plane_face`'s plane to which `face` reaches.
    SideMask side_of(std::size_t face, std::size_t plane_face) const { return sides_[face * count_ + plane_face]; }

    /// Whether there may be a viewpoint from which both faces are drawn and `occluder` covers some of `target`. For
    /// that, the occluder must reach to a side from which the target is visible, and the target must reach to a side
    /// that the occluder conceals.
    bool can_hide(std::size_t occluder, std::size_t target) const {
        const int visible_from = side_front | both_sides_if_two_sided_[target];
        const int concealed = side_back | both_sides_if_two_sided_[occluder];
        const int occluder_is_before_target = side_of(occluder, target) & visible_from;
        const int target_is_beyond_occluder = side_of(target, occluder) & concealed;
        // This multiplies instead of using &&, because the processor could not predict a branch on either operand.
        return occluder_is_before_target * target_is_beyond_occluder != 0;
    }

private:
    std::size_t count_;
    std::vector<SideMask> sides_;                   ///< A row for each face, with a column for each plane.
    std::vector<SideMask> both_sides_if_two_sided_; ///< For each face, both bits if it is two-sided, and otherwise 0.
};

} // namespace wild
