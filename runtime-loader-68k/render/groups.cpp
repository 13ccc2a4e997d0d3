// Walks the tree to list each group's sectors and lights.
#include "render/groups.hpp"

#include "core/objects.hpp"
#include "core/tree.hpp"
#include "render/renderer.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {

namespace {

bool is_arena(const WildNode& node) {
    return node.top == &node && node.holder != nullptr;
}

/// An entry of a baked order names its sector by its place among the arena's children in the file. `sectors` are the
/// children that have faces, which are in the order of those places.
Shape* shape_at(std::span<WildNode* const> sectors, std::uint16_t place) {
    const auto found = std::ranges::lower_bound(sectors, place, {}, &WildNode::place_in_file);
    if (found == sectors.end() || (*found)->place_in_file != place)
        return nullptr;
    Shape& shape = shape_of(**found);
    shape.is_static = true;
    return &shape;
}

/// Returns null if the arena has no baked order, or one that is larger than its file said.
BakedOrder* read_baked_order(WildNode& arena, Renderer& renderer) {
    const auto entries = array_of<format::Static>(arena.object, tag::Statics);
    if (entries.empty() || entries.size() > arena.engine->capacity.needs.most_ordered ||
        entries.size() > renderer.static_shapes.size() - renderer.statics_used)
        return nullptr;
    BakedOrder& order = renderer.orders[renderer.orders_used];
    order.entries = entries;
    order.branches = array_of<format::Branch>(arena.object, tag::Branches);
    order.planes = value_of<format::Plane>(arena.object, tag::Planes);
    order.box = value_of<format::Box>(arena.object, tag::Box);
    order.tree = value_of<format::BoxTree>(arena.object, tag::BoxTree);
    order.shapes = &renderer.static_shapes[renderer.statics_used];
    ++renderer.orders_used;
    renderer.statics_used += entries.size();

    // No frame is being drawn, so the room for its items is free.
    auto** const sectors = reinterpret_cast<WildNode**>(renderer.items);
    std::size_t count = 0;
    for (WildNode* child = arena.child; child != nullptr; child = child->next) {
        if (child->has_faces && !child->is_added) {
            sectors[count] = child;
            ++count;
        }
    }
    for (std::size_t i = 0; i < entries.size(); ++i)
        order.shapes[i] = shape_at({sectors, count}, entries[i].child);
    return &order;
}

/// The baked order of a child of the World, with none of its sectors shown yet; or null.
const BakedOrder* reset_baked_order(WildNode& top, Renderer& renderer) {
    if (!is_arena(top))
        return nullptr;
    if (top.type_record == nullptr)
        top.type_record = read_baked_order(top, renderer);
    const auto* const order = static_cast<const BakedOrder*>(top.type_record);
    if (order == nullptr)
        return nullptr;
    for (Shape* const shape : std::span(order->shapes, order->entries.size()))
        if (shape != nullptr)
            shape->shows_static = false;
    return order;
}

void add_light(Lighting& lighting, WildNode& light) {
    const Word strength = read_light(light).strength;
    lighting.is_lit = true;
    if (strength < 0) {
        lighting.ambient -= strength;
    } else {
        light.type_record = lighting.first_lamp;
        lighting.first_lamp = &light;
    }
}

/// Moves the baked lamps to the end of an arena's list, and notes the first if they are all as the compiler saw them.
void find_baked_lamps(Lighting& lighting, const WildNode& arena, std::uint16_t baked_count) {
    WildNode* baked = nullptr;
    void* first = lighting.first_lamp;
    void** link = &first;
    while (auto* const lamp = static_cast<WildNode*>(*link)) {
        if (has_flag(lamp->object, tag::Baked) && !lamp->is_added && is_in_place(lamp, arena)) {
            *link = std::exchange(lamp->type_record, baked);
            baked = lamp;
            --baked_count;
        } else {
            link = &lamp->type_record;
        }
    }
    *link = baked;
    lighting.first_lamp = static_cast<WildNode*>(first);
    lighting.first_baked_lamp = baked_count == 0 ? baked : nullptr;
}

void list_group(Group& group, WildNode& top, Renderer& renderer) {
    group = {};
    group.node = &top;
    const BakedOrder* const order = reset_baked_order(top, renderer);
    Shape** last_mover = &group.movers;
    for (WildNode* node = &top; node != nullptr; node = next_unless_hidden(node, &top)) {
        if (node->is_hidden)
            continue;
        if (node->type == type::Light)
            add_light(group.lighting, *node);
        if (!node->has_faces)
            continue;
        Shape& shape = shape_of(*node);
        shape.is_occluded = shape.is_stand_in;
        shape.visible_faces = nullptr;
        if (shape.is_static && is_in_place(node, top)) {
            shape.shows_static = true;
            group.statics = order;
        } else {
            *last_mover = &shape;
            last_mover = &shape.next;
        }
    }
    *last_mover = nullptr;

    if (is_arena(top)) {
        group.visibility = value_of<format::Visibility>(top.object, tag::Visibility);
        if (const auto* const baked_count = value_of<format::U16>(top.object, tag::Baked))
            find_baked_lamps(group.lighting, top, *baked_count);
    }
    const bool is_sky = is_arena(top) && has_flag(top.object, tag::Sky);
    const bool is_excluded = renderer.is_excluded != nullptr && renderer.is_excluded(top);
    group.is_drawn = !is_sky && !is_excluded;
}

[[gnu::noinline]] void list_groups(WildEngine& engine, Renderer& renderer) {
    renderer.listed_stamp = engine.structure_stamp;
    renderer.first_lit = {};
    Group* group = renderer.groups.data();
    for (WildNode* top = engine.world->child; top != nullptr; top = top->next) {
        if (top->is_hidden)
            continue;
        list_group(*group, *top, renderer);
        if (!renderer.first_lit.lighting.is_lit && group->lighting.is_lit && group->is_drawn)
            renderer.first_lit = *group;
        if (group->statics != nullptr || group->movers != nullptr)
            ++group;
    }
    renderer.groups = {renderer.groups.data(), group};
}

} // namespace

std::span<Group> current_groups(WildEngine& engine) {
    Renderer& renderer = start_renderer(engine);
    if (renderer.listed_stamp != engine.structure_stamp)
        list_groups(engine, renderer);
    return renderer.groups;
}

bool is_in_place(const WildNode* node, const WildNode& arena) {
    for (; node != &arena && node != node->parent; node = node->parent)
        if (node->has_moved)
            return false;
    return node == &arena || !arena.has_moved;
}

void forget_baked_place(WildNode& node) {
    if (!is_arena(*node.top) || node.top->type_record == nullptr)
        return;
    if (node.has_faces) {
        const auto& order = *static_cast<const BakedOrder*>(node.top->type_record);
        std::replace(order.shapes, order.shapes + order.entries.size(), known_shape(node),
                     static_cast<Shape*>(nullptr));
    } else if (&node == node.top) {
        // The orders lie end to end, so the room of one is won back by reading all the others again.
        node.type_record = nullptr;
        for (WildNode* other = node.holder->child; other != nullptr; other = other->next)
            if (is_arena(*other))
                other->type_record = nullptr;
        Renderer& renderer = renderer_of(node);
        renderer.orders_used = 0;
        renderer.statics_used = 0;
    }
}

} // namespace wild::engine
