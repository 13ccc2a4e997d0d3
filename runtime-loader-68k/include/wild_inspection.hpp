// What the host's tools may ask of an engine beyond the C interface: to set up a preview, and to learn what a frame and
// the engine's block have taken. None of this is built for the 68000.
#pragma once

#include <wild/format/format.hpp>
#include <wild_engine.h>

#include <vector>

namespace wild::engine {

/// Gives the engine's camera a frame from a file, exactly as a scene's own view would.
void place_camera(WildEngine& engine, const format::Ref& frame);

/// Hides all the World's children but the one with this ID and the one whose lights it may need. In a world, that arena
/// is loaded first, and those that load by their spheres are unloaded. Returns its node, or null.
WildNode* show_only(WildEngine& engine, std::uint32_t id);

/// The ID of the object that a node was made from, or else of its arena or the World.
std::uint32_t object_id_near(const WildNode& node);

/// What drawing a sector took, for the painter's `draw` hook to ask.
struct SectorStatistics {
    std::size_t faces;
    std::size_t branches;
    std::size_t projected_points;
    bool was_close;               ///< Its points took the projection that divides.
    const WildDrawing* unclipped; ///< The faces that show. Their spots may be outside the window.
};

SectorStatistics sector_statistics(const WildNode& sector);

/// What listing the sectors of the last frame took, for one child of the World.
struct GroupStatistics {
    const WildNode* node;
    std::size_t ordered_parts;                   ///< The entries of its baked order.
    std::vector<const WildNode*> movers_in_view; ///< Each had to be given a place in that order.
    std::vector<const WildNode*> sectors;        ///< All that it holds.
};

std::vector<GroupStatistics> group_statistics(WildEngine& engine);

/// What the engine's block has room for.
struct MemoryStatistics {
    std::size_t nodes;
    std::size_t events;
    std::size_t motions;
    std::size_t workspace_bytes; ///< As on the 68000.
};

MemoryStatistics memory_statistics(const WildEngine& engine);

} // namespace wild::engine
