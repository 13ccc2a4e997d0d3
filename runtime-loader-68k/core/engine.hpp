// The state of the core: the tree, the clock and the input. It lies at the start of the block that the game gives.
#pragma once

#include "core/calendar.hpp"
#include "core/extension.hpp"
#include "core/input.hpp"
#include "core/memory.hpp"
#include "core/motion.hpp"
#include "core/node.hpp"
#include "core/pool.hpp"

struct WildEngine {
    const WildFile* file;

    // The nodes that every engine has.
    WildNode* world;
    WildNode* windows;
    WildNode* player; ///< The scene's objects are its later brothers.
    WildNode* camera;

    /// Counts changes to the world. Whoever caches something keeps the stamp for which it holds.
    std::uint32_t stamp;
    /// The stamp when a node was last made, deleted, hidden or shown, or moved for the first time.
    std::uint32_t structure_stamp;

    wild::engine::Clock clock;
    std::uint32_t foreign_events; ///< How many events have been posted from outside their own calendars.
    bool is_paused;

    wild::engine::Pool<WildNode> free_nodes;
    wild::engine::Pool<wild::engine::Event> free_events;
    wild::engine::Pool<wild::engine::Motion> free_motions;
    std::uint32_t free_meshes; ///< How many more nodes with faces the workspace has room for.

    wild::Long busy; ///< How many Busy objects there are.
    WildNode* dead;  ///< Nodes that were deleted meanwhile, linked through their `user`.

    wild::engine::Listener* listeners;
    wild::engine::Manager* manager;
    wild::engine::Capacity capacity;
    std::span<std::uint8_t> workspace; ///< See memory.hpp.

    wild::engine::Input input;
};

namespace wild::engine {

/// Marks a time in which the game's hooks may run. A hook may delete any node, also one that its caller still holds, so
/// the memory of deleted nodes is not used again until the last of these has ended.
class Busy {
public:
    explicit Busy(WildEngine& engine) : engine_(engine) { ++engine.busy; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy() {
        --engine_.busy;
        if (engine_.busy == 0 && engine_.dead != nullptr)
            free_dead_nodes();
    }

private:
    void free_dead_nodes();

    WildEngine& engine_;
};

/// Call this after changing what the tree holds or shows.
inline void note_structure_change(WildEngine& engine) {
    ++engine.stamp;
    engine.structure_stamp = engine.stamp;
}

} // namespace wild::engine
