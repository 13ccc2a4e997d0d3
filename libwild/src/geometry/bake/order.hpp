// A draw order that is right from every viewpoint. Faces stand in one fixed order wherever one exists, and only those
// that can hide each other in a cycle are parted by planes, as in a BSP tree.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// Sorts convex faces, and cuts some. Gives up, with the mesh still whole, once there are more than `most` faces.
void arrange_faces(Mesh& mesh, std::size_t most);

enum class Effort : std::uint8_t { Exact, Nearest };

/// Finds the branches that make the faces' present order right, and sets `mesh.order`. False if there are no exact
/// ones.
bool find_branches(Mesh& mesh, Effort effort);

} // namespace wild
