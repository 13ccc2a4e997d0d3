// Carries the splits that the sector tree chose over to a sector's own mesh.
#pragma once

#include "link/order/sector_tree.hpp"

namespace wild::static_order {

struct SplitMesh {
    Mesh mesh;
    Bytes fragment_of_face; ///< The number of each face's fragment, which is the sector's PARTS.
};

/// If the sector allows it, this cuts the faces that the splits cross and bakes the mesh again. The faces stay whole
/// if it does not, or if the cut mesh would be too large for one sector.
SplitMesh apply_splits(const StaticSector& sector, std::span<const SectorSplit> splits);

/// The number of the fragment that a polygon in a sector's own frame is in, after these splits.
std::size_t fragment_of(const Polygon& polygon, const Frame& frame, std::span<const SectorSplit> splits);

} // namespace wild::static_order
