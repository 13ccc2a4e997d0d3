// Levels of detail. Finding them is slow and is done once. Storing them turns their errors into distances, and is done
// again for each error that fitting to a frame rate tries.
#pragma once

#include "geometry/details.hpp"
#include "link/level/walks.hpp"

#include <functional>
#include <map>

namespace wild {

inline constexpr double default_pixel_error = 4;

struct DetailLevel {
    Mesh mesh;
    /// In units. The level is drawn where this spans no more than the sector's `pixel-error` on the screen.
    double error = 0;
    double deviation = 0; ///< As in MeshDetail.
};

/// The levels of one mesh, from the coarsest on.
struct MeshLevels {
    std::vector<ObjectIndex> sectors;
    std::vector<DetailLevel> levels{};
};

/// The `pixel-error` of an object, or of the nearest holder that gives one.
double pixel_error_of(const Graph& graph, ObjectIndex object);

/// Simplifies each mesh that is worth it.
std::vector<MeshLevels> find_detail_levels(const Graph& graph, std::span<const WalkedArena> walked);

/// For each sector that is drawn in parts, what tells the part of a polygon in that sector's frame.
using PartFinders = std::map<ObjectIndex, std::function<std::uint8_t(const Polygon&)>>;

/// For some children of the World, the least pixel error that their sectors are to have, unless that is 0.
using RaisedErrors = std::map<ObjectIndex, double>;

/// Gives the sectors their levels, and returns what each has got.
DetailsBySector store_detail_levels(Graph& graph, std::span<const MeshLevels> meshes, const PartFinders& parts,
                                    const RaisedErrors& raised);

} // namespace wild
