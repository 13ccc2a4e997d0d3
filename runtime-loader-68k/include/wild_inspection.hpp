// What the host's tools may ask of an engine beyond the C interface: to set up a preview, and to learn what a frame and
// the engine's block have taken. None of this is built for the 68000.
#pragma once

#include <wild/format/format.hpp>
#include <wild_engine.h>
#include <wild_render_work.hpp>

#include <vector>

namespace wild::engine {

/// Gives the engine's camera a frame from a file, exactly as a scene's own view would.
void place_camera(WildEngine& engine, const format::Ref& frame);

/// Hides all the World's children but the one with this ID and the one whose lights it may need. In a world, that arena
/// is loaded first, and those that load by their spheres are unloaded. Returns its node, or null.
WildNode* show_only(WildEngine& engine, std::uint32_t id);

/// The ID of the object that a node was made from, or else of its arena or the World.
std::uint32_t object_id_near(const WildNode& node);

/// So many units of one kind of work, which the renderer has done for a sector or an arena.
struct WorkDone {
    const WildNode* node;
    RenderWork work;
    std::size_t count;
};

/// Calls wild_render, and returns all that the renderer has done in it.
std::vector<WorkDone> render_and_count(WildEngine& engine, WildPainter& painter);

/// What the engine's block has room for.
struct MemoryStatistics {
    std::size_t nodes;
    std::size_t events;
    std::size_t motions;
    std::size_t workspace_bytes; ///< As on the 68000.
};

MemoryStatistics memory_statistics(const WildEngine& engine);

} // namespace wild::engine
