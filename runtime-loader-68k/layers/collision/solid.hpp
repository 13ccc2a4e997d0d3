// A sector as collision sees it: convex faces with baked planes, in a frame whose coordinates fit 16 bits.
#pragma once

#include "core/pose.hpp"
#include "layers/collision/box_search.hpp"

#include <wild_engine.h>

#include <span>

namespace wild::engine::collision {

/// A sector that a query may meet. A *local* point is in the sector's own frame, divided by 2 to the power of `shift`.
struct Solid {
    Words to_local(const Longs& world_point) const;

    /// Converts a local displacement to the world's axes and scale.
    [[gnu::always_inline]] Longs to_world_offset(const Words& offset) const {
        return rotate_to_world({offset[0] << shift, offset[1] << shift, offset[2] << shift});
    }

    /// Converts a direction from the sector's axes to the world's, and keeps its length.
    Longs rotate_to_world(const Longs& direction) const;

    /// Starts a search for the numbers of the faces that may come within `margin` of the box between two local points.
    BoxSearch faces_near(const Words& from, const Words& to, Word margin) const;

    /// The local position of one of a face's vertices.
    Words vertex(const format::Face& face, std::size_t index) const;

    /// The signed distance of a local point from a face's plane, in 16384ths of a unit. It is positive in front.
    [[gnu::always_inline]] Long plane_distance(const format::Face& face, const Words& point) const {
        return dot(point, face.normal) - (face.distance >> shift);
    }

    /// Whether a local point on a face's plane is inside the face, or at most a unit outside it.
    bool face_contains(const format::Face& face, const Words& point) const;

    WildNode* node;
    const Pose* pose; ///< In the world's frame.
    std::span<const format::Face> faces;
    const format::Corner* corners;
    const format::Point* points;
    const format::BoxTree* tree; ///< Over the faces. It may be null.
    int shift; ///< Large enough for the vector between any two points of the sector or the query to fit words.
};

[[gnu::always_inline]] inline bool is_two_sided(const format::Face& face) {
    return (face.flags & format::face_two_sided) != 0;
}

/// Converts a point from the world's frame to that of a pose.
[[gnu::always_inline]] inline Longs to_frame(const Pose& pose, const Longs& world_point) {
    if (is_unturned(pose.axes))
        return difference(world_point, pose.origin);
    return rotate_into(pose.axes, difference(world_point, pose.origin));
}

} // namespace wild::engine::collision
