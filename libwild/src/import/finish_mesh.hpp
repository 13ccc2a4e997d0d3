// The last step of shaping, which turns a ModelMesh into a Mesh with integer points.
#pragma once

#include "import/shape.hpp"

namespace wild {

/// Rounds a welded mesh to whole units. If the options ask for baking, this also merges its faces into larger convex
/// polygons, and drops the faces that rounding ruins and the points that are left unused.
Mesh finish_mesh(ModelMesh mesh, const ModelOptions& options);

} // namespace wild
