// The renderer's record of a node that has faces. It is made when the renderer first meets the node.
#pragma once

#include "core/node.hpp"
#include "render/kernels.hpp"

#include <span>

namespace wild::engine {

struct SectorCache;

/// A sector's own mesh, whatever level of detail is drawn.
struct FullMesh {
    std::span<const format::Face> faces;
    const format::Corner* corners;
    const format::Point* points;
    const format::BoxTree* tree; ///< Over its faces. It may be null.
    bool is_convex;
};

struct Shape {
    Shape* next; ///< In the pool, or among the movers of its group.
    WildNode* node;
    SectorCache* cache; ///< What is kept from one frame to the next, or null.

    bool is_convex; ///< This is for the level of detail that is drawn.
    bool is_solid;
    bool is_drawn;
    bool is_static;    ///< It has a place in its arena's baked order.
    bool shows_static; ///< It is drawn in that place: it is not hidden, and has not moved.
    bool is_transient; ///< Its mesh is made anew for each frame, so nothing of it is cached.
    bool is_occluded;  ///< Baked visibility says that none of it can be seen.
    bool is_stand_in;  ///< It is occluded unless a visible set names it. `visible_faces` then has its level's number.
    bool has_box;
    bool has_centre;

    const format::Sphere* bounds;
    Long radius; ///< That of the bounds, with a margin for rounding.
    Long outer;  ///< No point is further than this from the sector's origin.

    Longs centre;               ///< That of the bounds, in the world's frame. Read it through centre_of().
    std::uint32_t centre_stamp; ///< The node's stamp for which that was computed.
    Words middle, half_size;    ///< Of the box around its points, in its own frame. See with_box().

    /// For a sector that has several places in the baked order, which of them each face is drawn in; else null.
    const std::uint8_t* parts;

    /// A bit for each face of the full mesh that baked visibility says can be seen, or null for all.
    const format::U16* visible_faces;
    std::span<const std::uint8_t> face_light; ///< Its FACE_LIGHT.

    // These lie in the file. They are looked up when they are first needed, and `corners` is null until then.
    FullMesh full;
    const format::Details* details; ///< Null if it has no simpler levels.
    const std::uint8_t* colors;

    // The level of detail that is drawn.
    const format::Detail* level; ///< Null for the full mesh.
    std::uint16_t first_face;    ///< Its place among the faces of all levels, of which the full mesh is the last.
    std::uint16_t first_point;   ///< It uses none of `points` before this one.
    const format::Corner* corners;
    std::span<const format::Point> points;
    std::span<const format::Face> faces;
    std::span<const format::Branch> branches;
};

/// Null if the renderer has not met the node yet. The node must have faces.
inline Shape* known_shape(const WildNode& node) {
    return static_cast<Shape*>(node.type_record);
}

/// The shape of a node with faces, which is made if need be. The renderer must have been started.
Shape& shape_of(WildNode& node);

/// The slow path of centre_of().
void place_centre(Shape& shape, const Pose& pose);

/// The middle of a shape's bounding sphere, in the world's frame. `pose` is its node's world_pose().
inline const Longs& centre_of(Shape& shape, const Pose& pose) {
    if (!shape.has_centre || shape.centre_stamp != shape.node->stamp)
        place_centre(shape, pose);
    return shape.centre;
}

/// The points that the shape's level of detail uses.
inline std::span<const format::Point> used_points(const Shape& shape) {
    return shape.points.subspan(shape.first_point);
}

/// Makes the box from `low` to `high` take in a point.
void widen_box(Words& low, Words& high, const format::Point& point);

/// Looks up the arrays of the shape's level of detail. This is the slow path of with_arrays().
void read_arrays(Shape& shape);

/// Sees to it that a shape's arrays have been looked up.
inline const Shape& with_arrays(Shape& shape) {
    if (shape.corners == nullptr)
        read_arrays(shape);
    return shape;
}

/// The slow path of with_box().
void measure_box(Shape& shape);

/// Sees to it that a shape's box has been measured. Its arrays must have been looked up.
inline const Shape& with_box(Shape& shape) {
    if (!shape.has_box)
        measure_box(shape);
    return shape;
}

} // namespace wild::engine
