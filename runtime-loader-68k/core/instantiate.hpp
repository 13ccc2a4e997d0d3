// Makes nodes from the objects of a loaded file.
#pragma once

#include "core/engine.hpp"

namespace wild::engine {

/// Whether new nodes begin their actions and are announced to the listeners. Those that are to be restored from a
/// record do not, since the record says what they are doing.
enum class Start : std::uint8_t { No, Yes };

/// Makes the nodes of objects, and remembers whether any of them needs start_nodes().
class NodeMaker {
public:
    explicit NodeMaker(WildEngine& engine) : engine_(engine) {}

    /// Makes the node of an object, and those of all that it holds. Returns null, with nothing made, if there is no
    /// room. If `name` is null, the node has the object's. `link` is as for add_node(). `arena` is the number of the
    /// arena that the object is, or 0.
    WildNode* make(const WildObject& object, WildNode& holder, WildNode** link, const char* name, std::uint32_t arena);

    bool any_needs_start() const { return any_needs_start_; }

private:
    bool make_children(WildNode& node);
    bool reserve_mesh(WildNode& node);

    WildEngine& engine_;
    bool any_needs_start_ = false;
};

/// Finishes the new nodes within `top`: gives them their parents, and then starts them.
void start_nodes(WildNode& top, Start start);

/// Makes and finishes one of the World's arenas. Returns null if there is no room.
WildNode* make_arena(WildEngine& engine, const WildObject& object, std::uint32_t number, Start start);

/// Does the work of wild_node_spawn().
WildNode* spawn(WildNode& holder, const WildObject& prototype, const char* name, Start start);

} // namespace wild::engine
