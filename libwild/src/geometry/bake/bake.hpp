// Does ahead what the 68000 would do with geometry.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// The mesh with convex faces in draw order: in one piece, or in several if it is too large for a sector.
/// A mesh that is baked already comes back as it is.
std::vector<Mesh> bake_mesh(Mesh mesh);

} // namespace wild
