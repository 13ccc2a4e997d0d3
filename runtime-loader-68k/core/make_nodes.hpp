#pragma once

#include "core/engine.hpp"

namespace wild::engine {

/// Makes the nodes of objects. It marks those that are still to be tied to a Parent or started.
class NodeMaker {
public:
    explicit NodeMaker(WildEngine& engine) : engine_(engine), can_draw_(engine.shades != nullptr) {}

    /// With all that it holds; null if there is no room. `link` is any in the holder's list of children, or null.
    WildNode* make(const WildObject& object, WildNode& holder, WildNode** link, const char* name);

    std::uint32_t piece = 0;   ///< Unless it is 0, the next object is this piece's arena.
    std::span<WildNode*> room; ///< For that one's baked order.
    bool has_marked = false;

private:
    bool make_children(WildNode& node);

    WildEngine& engine_;
    bool can_draw_;
};

} // namespace wild::engine
