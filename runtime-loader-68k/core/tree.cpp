// The world tree.
#include "render/memo.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// Compares up to the name's end, which may be a dot.
bool is_named(const WildNode& node, const char* name, const char*& rest) {
    const char* own = node.name;
    for (rest = name; *rest != '\0' && *rest != '.' && *own == *rest; ++rest)
        ++own;
    return *own == '\0' && (*rest == '\0' || *rest == '.') && rest != name;
}

WildNode* child_named(WildNode* holder, const char* name, const char*& rest) {
    WildNode* child = holder->child;
    while (child != nullptr && !is_named(*child, name, rest))
        child = child->next;
    return child;
}

bool is_free_name(WildNode* holder, const char* name) {
    const char* rest = name;
    while (*rest != '\0' && *rest != '.')
        ++rest;
    return *rest == '\0' && rest - name <= WILD_LONGEST_NAME &&
           (holder == nullptr || child_named(holder, name, rest) == nullptr);
}

void set_name(WildNode& node, const char* name) {
    node.name = node.own_name.data();
    for (char& letter : node.own_name)
        letter = *name != '\0' ? *name++ : '\0';
}

/// Without a call to memset, which takes three times as long.
template <std::size_t Count>
[[gnu::always_inline]] inline void clear_longs(void* record) {
#ifdef __m68k__
    asm volatile(".rept %c2\nmove.l %1,(%0)+\n.endr" : "+a"(record) : "d"(0), "i"(Count) : "memory");
#else
    __builtin_memset(record, 0, 4 * Count);
#endif
}

/// Takes the nodes that are no longer alive out of every layer.
void unplug(WildEngine& engine) {
    const auto is_dead = [](const WildNode* node) { return node != nullptr && !node->alive; };
    drop_steps(engine, nullptr);
    engine.focus_locked = engine.focus_locked && !is_dead(engine.focus);
    for (WildNode** node : {&engine.pointed, &engine.focus, &engine.controlled})
        *node = is_dead(*node) ? nullptr : *node;
    for (WildNode*& node : engine.static_nodes)
        node = is_dead(node) ? nullptr : node;
    for (WildNode* node = engine.world; node != nullptr; node = next_within(node, engine.world)) {
        if (is_dead(node->parent)) { // it stays where it is
            node->local = world_pose(*node);
            node->parent = engine.world;
            moved(*node);
        }
        if (node->window != nullptr && is_dead(node->window->camera))
            node->window->camera = nullptr;
    }
}

} // namespace

void Busy::free_dead() {
    while (WildNode* const node = engine_.dead) {
        engine_.dead = static_cast<WildNode*>(node->user);
        engine_.free_nodes.give(node);
    }
}

WildNode* next_within(WildNode* node, const WildNode* top, bool skip_children) {
    if (node->child != nullptr && !skip_children)
        return node->child;
    while (node != top && node->next == nullptr)
        node = node->holder;
    return node != top ? node->next : nullptr;
}

WildNode* node_of(const WildHead* head, WildNode* from) {
    for (const WildNode* searched = nullptr; from != nullptr; searched = from, from = from->holder)
        for (WildNode* node = from; node != nullptr; node = next_within(node, from, node == searched))
            if (node->object.head == head)
                return node;
    return nullptr;
}

void clear_node(WildNode& node, WildEngine& engine) {
    clear_longs<offsetof(WildNode, shape.seen.stamp) / 4>(&node);
    clear_longs<sizeof node.local / 4>(&node.local);
    node.local.axes[0][0] = node.local.axes[1][1] = node.local.axes[2][2] = one;
    node.engine = &engine;
    node.name = "";
    node.alive = true;
    changed(engine);
    node.stamp = engine.stamp;
}

WildNode* add_node(WildEngine& engine, WildNode* holder, const char* name, WildNode** link) {
    WildHandle& last = holder->top->stage.last_handle;
    WildNode* const node = engine.free_nodes.free;
    if (node == nullptr || !holder->alive || (~last & ((1U << format::key_bits) - 1)) == 0 ||
        (name != nullptr && !is_free_name(holder, name)))
        return nullptr;
    engine.free_nodes.free = node->next;
    clear_node(*node, engine);
    node->holder = node->parent = holder;
    node->top = holder->top;
    node->handle = holder->handle != 0 ? ++last : 0;
    if (holder == engine.world)
        node->stage = {};
    if (name != nullptr)
        set_name(*node, name);
    for (link = link != nullptr ? link : &holder->child; *link != nullptr;)
        link = &(*link)->next;
    return *link = node;
}

const Pose& composed_pose(WildNode& node) {
    const Pose& outer = world_pose(*node.parent);
    node.stamp = std::max(node.stamp, node.parent->stamp);
    if (node.world_stamp != node.stamp) {
        node.world_stamp = node.stamp;
        node.world = compose(outer, node.local);
    }
    return node.world;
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

const char* wild_node_name(const WildNode* node) {
    return node->name;
}

const WildObject* wild_node_object(const WildNode* node) {
    return node->object.head != nullptr ? &node->object : nullptr;
}

void** wild_node_user(WildNode* node) {
    return &node->user;
}

long wild_node_rename(WildNode* node, const char* name) {
    const char* const old = node->name;
    node->name = "";
    const bool is_free = is_free_name(node->holder, name);
    node->name = old;
    if (is_free)
        set_name(*node, name);
    return is_free ? 1 : 0;
}

WildNode* wild_node_find(WildNode* node, const char* path) {
    for (const char* rest = path; (node = child_named(node, path, rest)) != nullptr && *rest != '\0';)
        path = rest + 1;
    return node;
}

WildNode* wild_node_add(WildNode* holder, const char* name) {
    WildNode* const node = add_node(*holder->engine, holder, name);
    if (node != nullptr)
        node->is_added = true;
    return node;
}

WildNode* wild_node_spawn(WildNode* holder, const WildObject* prototype, const char* name) {
    if (!becomes_node(type_of(*prototype)) || type_of(*prototype) <= type::World)
        return nullptr;
    WildObject root;
    wild_root(prototype->file, &root);
    if (prototype->file != holder->top->object.file && has_flag(root, tag::Streamed))
        return nullptr; // it could be unloaded under its copy
    return instantiate(*holder->engine, *prototype, holder, name);
}

void wild_node_delete(WildNode* node) {
    WildEngine& engine = *node->engine;
    if (node == engine.world && engine.busy == 0)
        engine.hooks.on_game != nullptr ? static_cast<void>(engine.hooks.on_game(engine, false)) : clear_world(engine);
    if (!node->alive || node == engine.world || node == engine.windows || node == engine.player ||
        node == engine.camera)
        return;
    const Busy busy(engine);
    WildNode** link = &node->holder->child;
    while (*link != node)
        link = &(*link)->next;
    *link = node->next;
    for (WildNode* each = node; each != nullptr; each = next_within(each, node)) {
        each->alive = false;
        if (each->shape.memo != nullptr)
            each->shape.memo->owner = nullptr;
        if (engine.hooks.on_delete != nullptr)
            engine.hooks.on_delete(*each);
        each->user = engine.dead;
        engine.dead = each;
    }
    unplug(engine);
    if (node->holder == engine.windows)
        wild_window_changed(engine.windows);
    changed(engine);
}

void wild_node_place(WildNode* node, long x, long y, long z) {
    node->local.origin = {static_cast<Long>(x), static_cast<Long>(y), static_cast<Long>(z)};
    moved(*node);
}

void wild_node_turn(WildNode* node, long x, long y, long z) {
    moved(*node);
    kernel_turn(&node->local.axes, static_cast<Long>(x), static_cast<Long>(y), static_cast<Long>(z));
}

void wild_node_ref(WildNode* node, WildRef* ref) {
    const Pose& pose = world_pose(*node);
    const auto vector = [](const Words& axis) { return WildVector{4 * axis[0], 4 * axis[1], 4 * axis[2]}; };
    *ref = {{pose.origin[0], pose.origin[1], pose.origin[2]},
            vector(pose.axes[0]),
            vector(pose.axes[1]),
            vector(pose.axes[2])};
}

void wild_node_set_ref(WildNode* node, const WildRef* ref) {
    const auto vector = [](const WildVector& v) {
        return format::Vector{static_cast<Long>(v.x), static_cast<Long>(v.y), static_cast<Long>(v.z)};
    };
    set_pose(node->local, {vector(ref->o), vector(ref->i), vector(ref->j), vector(ref->k)});
    node->local.axes = straightened(node->local.axes);
    moved(*node);
}

void wild_node_hide(WildNode* node, long hidden) {
    node->hidden = hidden != 0;
    changed(*node->engine);
}
