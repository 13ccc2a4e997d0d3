// Frustum culling of single faces, for a large sector that the eye is within or close to. It spares the projection the
// points of faces that are beside the view or behind it.
#pragma once

#include "render/kernels.hpp"
#include "render/shape.hpp"

namespace wild::engine {

/// With fewer faces than this, setting the test up takes longer than it saves.
inline constexpr std::size_t fewest_boxed_faces = 24;

/// A sector that reaches further from its origin than this could make the test's sums overflow.
inline constexpr Long boxed_reach = 0x3000;

/// Sets the box of each of a shape's faces.
void measure_face_boxes(Shape& shape, std::span<FaceBox> boxes);

/// Takes the faces whose boxes are left or right of the view out of a list that ends with end_of_faces.
void cull_by_face_boxes(FaceIndex* faces, const FaceBox* boxes, const Shape& shape, const Projection& projection);

} // namespace wild::engine
