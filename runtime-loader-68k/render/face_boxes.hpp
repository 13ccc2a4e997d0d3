// Frustum culling of single faces, for a large sector that the eye is within or close to. It spares the projection the
// points of faces that are beside the view or behind it.
#pragma once

#include "render/kernels.hpp"
#include "render/shape.hpp"

namespace wild::engine {

/// With few faces, setting the test up takes longer than it saves. A stand-in lies all round the eye, so more of its
/// faces are out of view.
inline bool wants_face_boxes(const Shape& shape) {
    constexpr std::size_t fewest_faces = 40;
    constexpr std::size_t fewest_stand_in_faces = 24;
    return shape.faces.size() >= (shape.is_stand_in ? fewest_stand_in_faces : fewest_faces);
}

/// A sector that reaches further from its origin than this could make the test's sums overflow.
inline constexpr Long boxed_reach = 0x3000;

/// Sets the box of each of a shape's faces.
void measure_face_boxes(Shape& shape, std::span<FaceBox> boxes);

/// Takes the faces whose boxes are left or right of the view out of a list that ends with end_of_faces.
void cull_by_face_boxes(FaceIndex* faces, const FaceBox* boxes, const Shape& shape, const Projection& projection);

} // namespace wild::engine
