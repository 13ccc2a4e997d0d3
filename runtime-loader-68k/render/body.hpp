// A body is a sector, or a fragment of one, whose polygons are being merged with those of others. All its positions are
// relative to the eye, along the world's axes.
#pragma once

#include "render/polygon.hpp"
#include "render/shape.hpp"

#include <wild/format/order.hpp>

namespace wild::engine {

struct Body {
    Shape* shape;
    const Pose* pose;
    /// Bodies with the same value here are listed in the right order already, as the static sectors of an arena are.
    const void* source;
    Eye eye{{}, 0}; ///< In the sector's frame.
    bool is_turned;

    // An axis-aligned box around the sector. It is worked out when it is first needed.
    bool has_box;
    Longs centre;
    Words reach; ///< From its centre to its sides.

    /// A turned sector's box is at first only a rough one. Once this is set, it is the one around `half_edges`.
    bool is_box_tight;
    Axes half_edges; ///< From the centre to three sides of the sector's own box, if it is turned.
};

/// Where all of `other` must be drawn in relation to `body`, if an axis-aligned plane lies between them.
Verdict compare_boxes(Body& other, Body& body, const Longs& eye);

/// Where a polygon must be drawn in relation to all of a body, if the body lies on one side of the polygon's plane.
Verdict compare_with_plane(ListedPolygon& polygon, Body& body, const Longs& eye);

/// Sees to it that a polygon's `normal` and `height` have been worked out.
const ListedPolygon& with_plane(ListedPolygon& polygon);

} // namespace wild::engine
