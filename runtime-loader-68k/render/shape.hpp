// The renderer's record of a node that has faces. It is made when the renderer first meets the node.
#pragma once

#include "core/node.hpp"

#include <span>

namespace wild::engine {

struct Memo;

/// How much of a bounding sphere is within the frustum.
enum class Cover : std::uint8_t { None, Some, All };

/// How a sector's bounding sphere lies in a view.
struct Seen {
    std::uint32_t view_stamp, pose_stamp; ///< The view and pose for which this was computed.
    std::uint32_t stamp;                  ///< Changes whenever the rest does.
    Longs centre;                         ///< In the camera's frame.
    Long reach;                           ///< No point is further than this from the camera along any of its axes.
    Cover cover;
    bool has_box;
    WildRect box; ///< The pixels around the sphere, counted from the window's middle.
};

struct Shape {
    Shape* next; ///< In the pool, or among the movers of its group.
    WildNode* node;
    Memo* memo; ///< What is cached of its last picture, or null.

    bool is_convex;
    bool is_one_sided; ///< No face shows from behind.
    bool is_centred;   ///< Its bounding sphere is around its origin.
    bool is_solid;
    bool is_drawn;
    bool is_static;    ///< It has a place in its arena's baked order.
    bool shows_static; ///< It is drawn in that place: it is not hidden, and has not moved.

    const format::Sphere* bounds;
    Long radius;  ///< That of the bounds, with a margin for rounding.
    Long outer;   ///< No point is further than this from the sector's origin.
    Longs centre; ///< That of the bounds, in the world's frame.
    Seen seen;

    /// For a sector that has several places in the baked order, which of them each face is drawn in; else null.
    const std::uint8_t* parts;

    // These lie in the file. They are looked up when they are first needed, and `corners` is null until then.
    const format::Corner* corners;
    std::span<const format::Point> points;
    std::span<const format::Face> faces;
    std::span<const format::Branch> branches;
    const std::uint8_t* colors;
};

/// Null if the renderer has not met the node yet. The node must have faces.
inline Shape* known_shape(const WildNode& node) {
    return static_cast<Shape*>(node.type_record);
}

/// The shape of a node with faces, which is made if need be. The renderer must have been started.
Shape& shape_of(WildNode& node);

/// Forgets what is cached of a shape, as is needed when its mesh changes.
void drop_memo(Shape& shape);

/// The slow path of with_arrays().
void read_arrays(Shape& shape);

/// Sees to it that a shape's arrays have been looked up.
inline const Shape& with_arrays(Shape& shape) {
    if (shape.corners == nullptr)
        read_arrays(shape);
    return shape;
}

} // namespace wild::engine
