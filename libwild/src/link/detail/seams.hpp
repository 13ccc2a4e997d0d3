// Finds where the open edges of two sectors meet, as those of the parts of a large mesh do. If either were simplified
// there, a crack would open.
#pragma once

#include "link/meshes.hpp"

#include <set>

namespace wild {

/// For each list of sectors that share a mesh, a flag for each point of it that is on a seam in any of them. What rests
/// on the ground in one of the `grounded` sectors is no seam.
std::vector<std::vector<bool>> find_seam_points(const Graph& graph, std::span<const std::vector<ObjectIndex>> users,
                                                std::span<const Frame> frames, const std::set<ObjectIndex>& grounded);

} // namespace wild
