// Modellers mark most materials as two-sided, which defeats backface culling and so doubles the Amiga's work.
#pragma once

#include "import/model.hpp"

namespace wild {

/// Makes each two-sided face one-sided unless its back can be seen from outside the mesh. All of them get an optional
/// back, so that the link stage can decide again when it knows where the cameras and the ground are.
void drop_hidden_backs(ModelMesh& mesh);

} // namespace wild
