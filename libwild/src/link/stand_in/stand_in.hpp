// Stand-ins, with which a level reaches frame rates that its sectors cannot, however simple each of them is. The level
// is divided into a few cells. From each, one small mesh is drawn in place of all the static sectors. It has only what
// shows from there, and the faces of neighbouring tiles are joined in it.
#pragma once

#include "link/detail/detail.hpp"
#include "link/visibility/cells.hpp"

namespace wild {

/// The stand-ins of a level take at most so many faces in all, which is about 85 KiB.
inline constexpr std::size_t most_stand_in_faces = 1550;

struct StandInCell {
    visibility::Cell cell;
    std::vector<Vec> eyes;     ///< Some places in it where a player can stand, in the arena's frame.
    std::vector<Mesh> choices; ///< From the fewest faces to the most, in the stand-in's frame. They are not baked.
    std::size_t chosen = 0;
};

struct StandIns {
    ObjectIndex arena;
    Level level; ///< The cells' visible sets are of its faces.
    Grid grid;
    Vec origin; ///< Of the stand-in's frame, in the arena's.
    std::vector<StandInCell> cells;
};

/// Divides a level into `count` cells, and finds what each could draw. There are no cells if the level has no place to
/// stand, or is too large for one mesh.
StandIns find_stand_ins(const Graph& graph, const WalkedArena& walked, std::span<const MeshLevels> meshes,
                        std::size_t count);

/// Chooses smaller meshes for the cells that have the largest, until all together are within the limits.
void shrink_to_fit(StandIns& stand_ins);

/// Adds a sector with each cell's chosen mesh to the arena, and the VISIBILITY that picks among them. Throws a Problem
/// if they are too large.
ShownFaces store_stand_ins(Graph& graph, const StandIns& stand_ins);

} // namespace wild
