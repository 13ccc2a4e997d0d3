// Walks the world tree, and adds and deletes its nodes.
#include "core/tree.hpp"

#include "core/frames.hpp"
#include "core/game.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// Sets so many longs to zero. On the 68000, a call to memset would take three times as long.
template <std::size_t Count>
[[gnu::always_inline]] inline void clear_longs(void* record) {
#ifdef __m68k__
    asm volatile(".rept %c2\nmove.l %1,(%0)+\n.endr" : "+a"(record) : "d"(0), "i"(Count) : "memory");
#else
    std::fill_n(static_cast<std::byte*>(record), 4 * Count, std::byte{0});
#endif
}

bool is_dead(const WildNode* node) {
    return node != nullptr && !node->is_alive;
}

void forget_if_dead(WildNode*& node) {
    if (is_dead(node))
        node = nullptr;
}

/// Clears every pointer that the core has to a node that is no longer alive.
void forget_dead_nodes(WildEngine& engine) {
    cancel_steps(engine, nullptr);

    Input& input = engine.input;
    if (is_dead(input.focus))
        input.is_focus_locked = false;
    forget_if_dead(input.focus);
    forget_if_dead(input.pointed);
    forget_if_dead(input.controlled);

    for (WildNode* node = engine.world; node != nullptr; node = next_within(node, engine.world)) {
        // A node that has lost its parent stays where it is in the world.
        if (is_dead(node->parent)) {
            node->local = world_pose(*node);
            node->parent = engine.world;
            note_move(*node);
        }
        if (node->window != nullptr)
            forget_if_dead(node->window->camera);
    }
}

void unlink_from_holder(WildNode& node) {
    WildNode** link = &node.holder->child;
    while (*link != &node)
        link = &(*link)->next;
    *link = node.next;
}

/// Tells the listeners that one node is deleted, and puts it aside until the engine is no longer busy.
void retire(WildNode& node) {
    WildEngine& engine = *node.engine;
    node.is_alive = false;
    if (node.has_faces)
        ++engine.free_meshes;
    for (const Listener* listener = engine.listeners; listener != nullptr; listener = listener->next)
        if (listener->on_delete != nullptr)
            listener->on_delete(node);
    node.user = engine.dead;
    engine.dead = &node;
}

bool is_permanent(const WildNode* node) {
    const WildEngine& engine = *node->engine;
    return node == engine.world || node == engine.windows || node == engine.player || node == engine.camera;
}

} // namespace

void Busy::free_dead_nodes() {
    while (WildNode* const node = engine_.dead) {
        engine_.dead = static_cast<WildNode*>(node->user);
        engine_.free_nodes.give(node);
    }
}

void add_listener(WildEngine& engine, Listener& listener) {
    Listener** link = &engine.listeners;
    while (*link != nullptr && *link != &listener)
        link = &(*link)->next;
    *link = &listener;
}

WildNode* next_after(WildNode* node, const WildNode* top) {
    while (node != top && node->next == nullptr)
        node = node->holder;
    return node != top ? node->next : nullptr;
}

WildNode* next_within(WildNode* node, const WildNode* top) {
    return node->child != nullptr ? node->child : next_after(node, top);
}

WildNode* node_made_from(const WildHead* head, WildNode* from) {
    // The search widens one holder at a time, and passes over the subtree that it has searched already.
    const WildNode* searched = nullptr;
    for (WildNode* top = from; top != nullptr; top = top->holder) {
        WildNode* node = top;
        while (node != nullptr) {
            if (node->object.head == head)
                return node;
            node = node == searched ? next_after(node, top) : next_within(node, top);
        }
        searched = top;
    }
    return nullptr;
}

void clear_node(WildNode& node, WildEngine& engine) {
    static_assert(offsetof(WildNode, holder) % 4 == 0);
    clear_longs<offsetof(WildNode, holder) / 4>(&node);
    // This may leave out the pose's last word, which is set below.
    clear_longs<sizeof node.local / 4>(&node.local);
    for (std::size_t axis = 0; axis < 3; ++axis)
        node.local.axes[axis][axis] = one;
    node.engine = &engine;
    node.name = "";
    node.is_alive = true;
    note_structure_change(engine);
    node.stamp = engine.stamp;
}

WildNode* add_node(WildEngine& engine, WildNode* holder, const char* name, WildNode** link) {
    WildHandle& last_handle = holder->top->last_handle;
    const bool has_free_handle = (last_handle & key_mask) != key_mask;
    if (!holder->is_alive || !has_free_handle || (name != nullptr && !is_free_name(holder, name)))
        return nullptr;
    WildNode* const node = engine.free_nodes.take();
    if (node == nullptr)
        return nullptr;

    clear_node(*node, engine);
    node->holder = holder;
    node->parent = holder;
    node->top = holder->top;
    node->handle = 0;
    if (holder->handle != 0) {
        ++last_handle;
        node->handle = last_handle;
    }
    if (name != nullptr)
        set_name(*node, name);

    if (link == nullptr)
        link = &holder->child;
    while (*link != nullptr)
        link = &(*link)->next;
    *link = node;
    return node;
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

WildNode* wild_node_child(const WildNode* node) {
    return node->child;
}

WildNode* wild_node_brother(const WildNode* node) {
    return node->next;
}

const WildObject* wild_node_object(const WildNode* node) {
    return node->object.head != nullptr ? &node->object : nullptr;
}

void** wild_node_user(WildNode* node) {
    return &node->user;
}

WildNode* wild_node_add(WildNode* holder, const char* name) {
    WildNode* const node = add_node(*holder->engine, holder, name);
    if (node != nullptr)
        node->is_added = true;
    return node;
}

void wild_node_delete(WildNode* node) {
    WildEngine& engine = *node->engine;
    if (node == engine.world && engine.busy == 0)
        end_game(engine);
    if (!node->is_alive || is_permanent(node))
        return;

    const Busy busy(engine);
    unlink_from_holder(*node);
    for (WildNode* each = node; each != nullptr; each = next_within(each, node))
        retire(*each);
    forget_dead_nodes(engine);
    if (node->holder == engine.windows)
        wild_window_changed(engine.windows);
    note_structure_change(engine);
}

void wild_node_hide(WildNode* node, long hidden) {
    node->is_hidden = hidden != 0;
    note_structure_change(*node->engine);
}
