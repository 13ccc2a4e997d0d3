// Stores a sector's levels of detail, and reads them back. "Levels of detail" in docs/format.md has the layout.
#pragma once

#include "geometry/arrays.hpp"

namespace wild {

/// A simpler form of a sector's mesh. It is baked, and has none but the colours of the sector's COLORS.
struct MeshDetail {
    Mesh mesh;
    std::uint16_t distance = 0; ///< As in format::Detail.
};

/// Whether these levels together are within the limits of one mesh.
bool fit_one_sector(std::span<const MeshDetail> levels);

/// The start of DETAILS for a mesh.
format::Details details_header(const Mesh& full, std::span<const MeshDetail> levels);

/// Gives sectors that share a mesh these levels, which must be in order from the coarsest.
void store_details(Graph& graph, std::span<const MeshDetail> levels, std::span<const ObjectIndex> sectors);

/// A sector's levels from the coarsest on, or none. Throws a Problem if they are damaged.
std::vector<MeshDetail> read_details(const Graph& graph, ObjectIndex sector);

} // namespace wild
