// Makes nodes from objects. A game waits for this whenever it loads an arena, so each object's lists of attributes and
// friends are read in one pass, and only the few nodes that need more are visited a second time.
#include "core/instantiate.hpp"

#include "core/objects.hpp"
#include "core/tree.hpp"

namespace wild::engine {
namespace {

bool is_prototype(const WildObject& object) {
    const format::Attribute* entry = attributes_of(object);
    while (entry->tag != 0 && entry->tag != raw(tag::Prototype))
        ++entry;
    return entry->tag != 0;
}

/// What the attributes of an object say, besides what goes into its node.
struct AttributeSummary {
    std::uint8_t flags = 0;
    bool has_bounds = false;
    const format::Friend* friends = nullptr; ///< The list that follows the attributes.
};

[[gnu::always_inline]] inline AttributeSummary read_attributes(WildNode& node) {
    AttributeSummary summary;
    const format::Attribute* entry = attributes_of(node.object);
    // The commonest tags come first.
    for (; entry->tag != 0; ++entry) {
        const Tag tag = format::as<Tag>(entry->tag);
        const std::uint8_t* const value = value_at(node.object, *entry);
        if (tag == tag::Name) {
            const bool is_named_by_game = node.name == node.own_name.data();
            if (!is_named_by_game)
                node.name = reinterpret_cast<const char*>(value);
        } else if (tag == tag::Ref) {
            set_pose(node.local, format::at<format::Ref>(value));
        } else if (tag == tag::Bounds) {
            summary.has_bounds = true;
        } else if (tag == tag::Flags) {
            summary.flags = *value;
        } else if (tag == tag::Play || tag == tag::Definition || tag == tag::Imports) {
            node.needs_start = true;
        }
    }
    // The list ends with a tag alone, so the friends start where its offset would be.
    summary.friends = reinterpret_cast<const format::Friend*>(&entry->offset);
    return summary;
}

/// Notes whether a node's Parent friend is another object than its holder. Returns whether its object has children.
bool read_friends(WildNode& node, const format::Friend* entry) {
    const auto* const holder = reinterpret_cast<const std::uint8_t*>(node.holder->object.head);
    for (; entry->tag != 0; ++entry) {
        if (entry->tag != raw(tag::Parent))
            continue;
        const auto* const parent = reinterpret_cast<const std::uint8_t*>(entry + 1) + entry->distance;
        if (parent != holder)
            node.needs_start = true;
    }
    const auto* const next_command = reinterpret_cast<const std::uint8_t*>(entry) + sizeof entry->tag;
    return format::at<format::U16>(next_command) == format::command_child;
}

/// A light has a position in place of a whole frame.
void place_light(WildNode& node) {
    if (const auto* position = value_of<format::Vector>(node.object, tag::Position))
        node.local.origin = {position->x, position->y, position->z};
}

/// Makes a new child of the World the top of an arena, whose nodes count their handles by themselves.
void become_arena(WildNode& node, std::uint32_t number) {
    --node.holder->last_handle; // It gives back the handle that add_node() took.
    node.top = &node;
    node.handle = arena_handle(number);
    node.last_handle = node.handle;
    node.is_at_rest = is_unturned(node.local.axes) && same(node.local.origin, {});
}

void find_parent(WildNode& node) {
    WildObject parent;
    if (wild_friend(&node.object, raw(tag::Parent), &parent) == 0 || parent.head == node.holder->object.head)
        return;
    if (WildNode* const found = node_made_from(parent.head, &node))
        node.parent = found;
}

void start_node(WildNode& node) {
    if (node.type == type::Action && has_flag(node.object, tag::Play))
        wild_action_play(&node, nullptr);
    for (const Listener* listener = node.engine->listeners; listener != nullptr; listener = listener->next)
        if (listener->on_start != nullptr)
            listener->on_start(node);
}

WildNode* instantiate(WildNode& holder, const WildObject& object, const char* name, std::uint32_t arena, Start start) {
    NodeMaker maker(*holder.engine);
    WildNode* const node = maker.make(object, holder, nullptr, name, arena);
    if (node == nullptr)
        return nullptr;
    node->is_added = arena == 0;
    if (maker.any_needs_start())
        start_nodes(*node, start);
    return node;
}

} // namespace

bool NodeMaker::reserve_mesh(WildNode& node) {
    if (engine_.free_meshes == 0)
        return false;
    --engine_.free_meshes;
    node.has_faces = true;
    return true;
}

WildNode* NodeMaker::make(const WildObject& object, WildNode& holder, WildNode** link, const char* name,
                          std::uint32_t arena) {
    WildNode* const node = add_node(engine_, &holder, name, link);
    if (node == nullptr)
        return nullptr;
    node->object = object;
    node->type = type_of(object);
    const AttributeSummary summary = read_attributes(*node);
    const bool has_children = read_friends(*node, summary.friends);
    if (node->needs_start)
        any_needs_start_ = true;
    if (node->type == type::Light)
        place_light(*node);
    if (node->type == type::Arena)
        node->is_hidden = (summary.flags & format::arena_hidden) != 0;
    if (arena != 0)
        become_arena(*node, arena);

    // The compiler marks a sector as plain if it has faces and holds nothing but its mesh.
    const bool is_plain_sector = summary.has_bounds && (summary.flags & format::sector_plain) != 0;
    bool fits = true;
    if (is_plain_sector)
        fits = reserve_mesh(*node);
    else if (has_children)
        fits = make_children(*node);
    if (fits)
        return node;
    wild_node_delete(node);
    return nullptr;
}

bool NodeMaker::make_children(WildNode& node) {
    WildNode** link = &node.child;
    std::uint16_t place = 0;
    WildObject child;
    for (long more = wild_child(&node.object, &child); more != 0; more = wild_brother(&child, &child)) {
        const TypeId child_type = type_of(child);
        if (child_type == type::Shell) {
            const bool is_mesh = has_flag(node.object, tag::Bounds) && has_flag(child, tag::Faces);
            if (is_mesh && !node.has_faces && !reserve_mesh(node))
                return false;
        } else if (becomes_node(child_type) && !is_prototype(child)) {
            WildNode* const made = make(child, node, link, nullptr, 0);
            if (made == nullptr)
                return false;
            made->place_in_file = place;
            link = &made->next;
        }
        if (place != UINT16_MAX)
            ++place;
    }
    return true;
}

void start_nodes(WildNode& top, Start start) {
    for (WildNode* node = next_within(&top, &top); node != nullptr; node = next_within(node, &top))
        if (node->needs_start)
            find_parent(*node);

    Clock& clock = top.engine->clock;
    const std::uint32_t outer_calendar = clock.calendar;
    for (WildNode* node = &top; node != nullptr; node = next_within(node, &top)) {
        if (!node->needs_start)
            continue;
        node->needs_start = false;
        // What the scene starts is posted from its own calendar, and what a game spawns from the spawner's.
        clock.calendar = top.is_added ? outer_calendar : arena_number(node->handle);
        if (start == Start::Yes)
            start_node(*node);
    }
    clock.calendar = outer_calendar;
}

WildNode* make_arena(WildEngine& engine, const WildObject& object, std::uint32_t number, Start start) {
    return instantiate(*engine.world, object, nullptr, number, start);
}

WildNode* spawn(WildNode& holder, const WildObject& prototype, const char* name, Start start) {
    if (!becomes_node(type_of(prototype)) || is_scene_or_world(type_of(prototype)))
        return nullptr;
    // A prototype in the file of another streamed arena could be unloaded while its copy lives.
    WildObject root;
    wild_root(prototype.file, &root);
    if (prototype.file != holder.top->object.file && has_flag(root, tag::Streamed))
        return nullptr;
    return instantiate(holder, prototype, name, 0, start);
}

} // namespace wild::engine

WildNode* wild_node_spawn(WildNode* holder, const WildObject* prototype, const char* name) {
    return wild::engine::spawn(*holder, *prototype, name, wild::engine::Start::Yes);
}
