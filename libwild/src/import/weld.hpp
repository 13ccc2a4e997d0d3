// Welds the points of a mesh, so that faces which touch share their points.
#pragma once

#include "import/model.hpp"

namespace wild {

/// Joins the points that have exactly the same position. Faces keep all their corners. Lines of no length are dropped.
ModelMesh weld_equal_points(const ModelMesh& mesh);

/// Joins the points that round to the same whole units, and drops the sides, faces and lines that collapse as a result.
/// Positions are not rounded: each welded point keeps the position of the first of the points that it stands for.
ModelMesh weld_on_grid(const ModelMesh& mesh);

} // namespace wild
