// Levels of detail. Finding them is slow and is done once. Storing them turns their errors into distances, and is done
// again for each error that fitting to a frame rate tries.
#pragma once

#include "geometry/details.hpp"
#include "link/level/walks.hpp"

#include <functional>
#include <map>

namespace wild {

inline constexpr double default_pixel_error = 5;

struct DetailLevel {
    Mesh mesh;
    /// In units. The level is drawn where this spans no more than the sector's `pixel-error` on the screen.
    double error = 0;
    /// Whatever its error, it is not drawn from closer than this. It is judged from outside, so this is at least 1.
    double least_distance = 1;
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

/// The levels with the distances that this error gives them.
/// A level is left out if it would be drawn only from further than the format can say, or if a coarser one is drawn
/// from nearly as close.
std::vector<MeshDetail> levels_at_error(std::span<const DetailLevel> levels, double pixel_error);

/// For each sector that is drawn in parts, what tells the part of a polygon in that sector's frame.
using PartFinders = std::map<ObjectIndex, std::function<std::uint8_t(const Polygon&)>>;

/// What fitting to a frame rate has done to the levels of detail in a child of the World.
struct Coarsening {
    double least_pixel_error = 0;   ///< A sector that has no levels still gets none.
    bool drops_fine_levels = false; ///< To leave the memory to stand-ins.
};

using Coarsenings = std::map<ObjectIndex, Coarsening>;

/// Gives the sectors their levels, and returns what each has got.
DetailsBySector store_detail_levels(Graph& graph, std::span<const MeshLevels> meshes, const PartFinders& parts,
                                    const Coarsenings& coarsenings);

} // namespace wild
