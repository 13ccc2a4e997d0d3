// Baking prepares a mesh for the painter's algorithm, so that the Amiga needs neither a depth buffer nor a sort.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// Makes a mesh's faces convex, and gives them a draw order that is right from every viewpoint. The result is one mesh,
/// or several if one would be too large for a sector. A mesh that is already baked comes back unchanged.
std::vector<Mesh> bake_mesh(Mesh mesh);

} // namespace wild
