// Walking the world tree, and adding to it.
#pragma once

#include "core/engine.hpp"

namespace wild::engine {

/// The node after `node` in a depth-first walk of all that `top` holds, or null at the end.
WildNode* next_within(WildNode* node, const WildNode* top);
/// The same, but it passes over what `node` holds.
WildNode* next_after(WildNode* node, const WildNode* top);

/// The same walk without what hidden nodes hold. The hidden nodes themselves are still visited.
inline WildNode* next_unless_hidden(WildNode* node, const WildNode* top) {
    return node->is_hidden ? next_after(node, top) : next_within(node, top);
}

/// The node that was made from an object, or null. If there are several copies, it is the one nearest to `from`.
WildNode* node_made_from(const WildHead* head, WildNode* from);

/// Initialises all of a node that does not depend on its holder.
void clear_node(WildNode& node, WildEngine& engine);

/// Adds an empty node as the holder's last child. Returns null if there is no room or the name is taken. The name may
/// be null. `link` may be any link in the holder's list of children, to save walking the list from its start.
WildNode* add_node(WildEngine& engine, WildNode* holder, const char* name, WildNode** link = nullptr);

/// Whether a name is short enough, has no dot, and is not that of a child of `holder`, which may be null.
bool is_free_name(WildNode* holder, const char* name);
/// Copies a name into the node.
void set_name(WildNode& node, const char* name);

} // namespace wild::engine
