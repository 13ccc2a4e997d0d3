// Finds the arenas in which a camera walks. They are the *levels*, for which the link stages bake more than for others.
#pragma once

#include "link/level/walkable.hpp"

namespace wild {

struct WalkedArena {
    ObjectIndex arena;
    std::vector<ObjectIndex> statics; ///< Its static sectors that are drawn, in the order of its children.
    Walker walker;
};

/// An arena is a level if it has an `eye-height`, or if the scene's camera stands on one of its floors. One that is too
/// small to be slow is none, nor is one that is too large for an Amiga's memory.
std::vector<WalkedArena> find_walked_arenas(const Graph& graph);

/// Some places all over a level where a player's eye can be, in the arena's frame. Any first few are spread out too.
std::vector<Vec> standing_places(const Graph& graph, const WalkedArena& level);

/// The static sectors of levels that stand upright and reach so low that no eye gets beneath them.
std::set<ObjectIndex> find_grounded_sectors(const Graph& graph, std::span<const WalkedArena> levels,
                                            std::span<const Frame> frames);

} // namespace wild
