// Renumbers the points of a mesh, without changing its shape.
#pragma once

#include "geometry/mesh.hpp"

#include <span>

namespace wild {

/// Chooses the best first corner for each face, and numbers the points in the order in which the faces first use them.
/// The points that belong to no face come last.
void renumber(Mesh& mesh);

/// Drops the points that belong to no face and no edge, except for those whose indices are in `kept`. The other points
/// are numbered in the order of their first use.
void drop_unused_points(Mesh& mesh, std::span<const std::uint32_t> kept = {});

/// The indices of the points that belong to no face and no edge, in ascending order.
std::vector<std::uint32_t> find_unused_points(const Mesh& mesh);

} // namespace wild
