// The steps around ordering a mesh.
#pragma once

#include "geometry/mesh.hpp"

#include <span>

namespace wild {

/// Drops faces with no area, and splits those that are concave, bent, or have too many corners.
void make_convex(Mesh& mesh);

/// Starts each face at a corner that gives it a good plane, and numbers the points as the faces first use them.
void renumber(Mesh& mesh);

/// Drops the points of no face and no edge, but for those in `kept`.
void drop_unused_points(Mesh& mesh, std::span<const std::uint32_t> kept = {});

/// Two smaller meshes that an axis plane parts, where that is possible.
std::array<Mesh, 2> halve(Mesh mesh);

} // namespace wild
