// Turns any faces into ones that the Amiga can fill and that have a plane to be ordered by.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// Drops the faces that have no area, and splits those that are concave, bent, or have too many corners for a file.
/// The fragments of a face take its place in the list. No points are added.
void make_convex(Mesh& mesh);

} // namespace wild
