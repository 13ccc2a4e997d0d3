// Gives a mesh a draw order that is right from every viewpoint.
//
// Backfaces are not drawn, so most faces can stand in one fixed order wherever the eye is. These are Schumacker's face
// priorities. Only faces that can hide each other in a cycle are separated by planes, as in a BSP tree.
//
// The work has two steps. arrange_faces() sorts and cuts the faces, but records no planes. find_branches() then derives
// the planes from the list alone, which also checks the order after the cuts have been rounded to whole units.
#pragma once

#include "geometry/mesh.hpp"

namespace wild {

/// Sorts a mesh's faces from back to front, and cuts some of them. The faces must be convex. If the cuts bring the mesh
/// to more than `face_limit` faces, the sorting stops; the mesh then still has its whole surface, but in no order.
void arrange_faces(Mesh& mesh, std::size_t face_limit);

enum class Accuracy : std::uint8_t {
    Exact,      ///< Every face must be on the proper side of its branches' planes.
    Approximate ///< Where no plane is exact, a few faces may be on the wrong side of one. This always succeeds.
};

/// Finds the branches that make the present order of a mesh's faces right from every viewpoint, and sets Mesh::branches
/// and Mesh::order. Returns false, and changes nothing, if there are no branches of that accuracy.
bool find_branches(Mesh& mesh, Accuracy accuracy);

} // namespace wild
