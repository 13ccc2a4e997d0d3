// Conversions to and from a sector's frame, and the point-in-polygon test. That test projects the face along the
// dominant axis of its normal, and then evaluates an edge function for each side of the convex polygon.
#include "layers/collision/solid.hpp"

#include <algorithm>

namespace wild::engine::collision {
namespace {

/// The axis along which a normal is longest.
std::size_t dominant_axis(const Words& normal) {
    if (magnitude(normal[0]) > std::max(magnitude(normal[1]), magnitude(normal[2])))
        return 0;
    return magnitude(normal[1]) > magnitude(normal[2]) ? 1 : 2;
}

} // namespace

Words Solid::to_local(const Longs& world_point) const {
    const Longs point = to_frame(*pose, world_point);
    return {word(point[0] >> shift), word(point[1] >> shift), word(point[2] >> shift)};
}

Longs Solid::rotate_to_world(const Longs& direction) const {
    const Pose rotation{.origin = {}, .axes = pose->axes};
    return transform_point(rotation, direction);
}

BoxSearch Solid::faces_near(const Words& from, const Words& to, Word margin) const {
    if (tree == nullptr)
        return BoxSearch(faces.size());
    Longs low;
    Longs high;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        low[axis] = (std::min(from[axis], to[axis]) - margin) << shift;
        high[axis] = (std::max(from[axis], to[axis]) + margin) << shift;
    }
    return {*tree, low, high};
}

Words Solid::vertex(const format::Face& face, std::size_t index) const {
    const format::Corner* const face_corners = &at_offset(corners, face.corners);
    // A corner holds its point's index times 4, and a point takes 6 bytes.
    const std::size_t scaled_index = face_corners[index].point;
    const format::Point& point = at_offset(points, scaled_index + scaled_index / 2);
    return {word(point.x >> shift), word(point.y >> shift), word(point.z >> shift)};
}

bool Solid::face_contains(const format::Face& face, const Words& point) const {
    const Words normal{face.normal.x, face.normal.y, face.normal.z};
    const std::size_t dropped_axis = dominant_axis(normal);
    const std::size_t u = dropped_axis == 2 ? 0 : dropped_axis + 1;
    const std::size_t v = dropped_axis == 0 ? 2 : dropped_axis - 1;

    Words start = vertex(face, face.count - 1U);
    for (std::size_t i = 0; i < face.count; ++i) {
        const Words end = vertex(face, i);
        const Word edge_u = word(end[u] - start[u]);
        const Word edge_v = word(end[v] - start[v]);
        const Long cross = multiply(edge_u, word(point[v] - start[v])) - multiply(edge_v, word(point[u] - start[u]));
        // The cross product is the distance from the edge times the edge's length. The normal gives the winding.
        const Long outside = normal[dropped_axis] < 0 ? cross : -cross;
        const Long one_unit = std::max(magnitude(edge_u), magnitude(edge_v));
        if (outside > one_unit)
            return false;
        start = end;
    }
    return true;
}

} // namespace wild::engine::collision
