// Restores backface culling for faces that are marked two-sided without need.
#pragma once

#include "import/model.hpp"

namespace wild {

/// Clears the two-sided flag of the faces whose backs the mesh encloses. Many modellers mark every material two-sided,
/// which would double the faces to be drawn. The mesh must be welded, so that neighbouring faces share their points.
void drop_hidden_backs(ModelMesh& mesh);

} // namespace wild
