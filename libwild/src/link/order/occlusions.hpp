// Samples which faces hide which others. The samples are the measure by which a draw order is judged.
#pragma once

#include "link/order/fragment.hpp"

namespace wild::static_order {

/// Where a ray meets a face.
struct RayHit {
    std::size_t fragment; ///< An index into the fragments that were sampled.
    std::size_t face;     ///< An index into that fragment's polygons.
    Vec point;
    Plane3d plane; ///< Of the face.
};

/// One ray along which a face hides another. A draw order makes a *mistake* on it if, for this eye, it paints the
/// hidden face after the visible one.
struct Occlusion {
    Vec eye;
    RayHit visible;
    RayHit hidden;
    double weight;    ///< What a mistake costs, as a share of all the rays that hit anything.
    bool is_coplanar; ///< The two faces lie in one plane, and the visible one is only the later.
};

/// Casts random rays at the fragments, from among them and from around them. Their polygons must be filled in. The
/// same fragments always give the same result.
std::vector<Occlusion> sample_occlusions(std::span<const Fragment> fragments);

} // namespace wild::static_order
