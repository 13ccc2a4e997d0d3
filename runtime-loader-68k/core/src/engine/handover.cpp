// From a loaded scene to nodes, in the caller's block of memory.
#include "carver.hpp"
#include "scene_view.hpp"

#include <wild/core/order.hpp>

#include <algorithm>

namespace wild::engine {
namespace {

/// Beyond this, memos take turns.
constexpr std::size_t most_memo_bytes = 96 << 10;
constexpr std::size_t own_nodes = 4;

template <class Visit>
void for_each_child(const WildObject& object, const Visit& visit) {
    WildObject child;
    for (long more = wild_child(&object, &child); more != 0; more = wild_brother(&child, &child))
        visit(child);
}

bool becomes_node(TypeId type) {
    return type != type::Move && (type < type::Nebula || type > type::Shell);
}

void read_part(Shape& shape, const WildObject& part) {
    if (type_of(part) == type::Nebula)
        shape.points = array_of<format::Point>(part, tag::Points);
    if (type_of(part) != type::Shell)
        return;
    shape.faces = array_of<format::Face>(part, tag::Faces);
    shape.branches = array_of<format::Branch>(part, tag::Branches);
    shape.corners = value_of<format::Corner>(part, tag::Corners);
    shape.colors = value_of<std::uint8_t>(part, tag::Colors);
}

struct Census {
    std::size_t nodes = own_nodes;
    std::size_t moves = 0;
    std::size_t statics = 0;
    std::size_t ordered = 0; ///< The most faces or statics in one order.
    std::size_t memos = 0;
    std::size_t largest_memo = sizeof(Memo);

    void add(const WildObject& object) {
        const TypeId type = type_of(object);
        nodes += becomes_node(type) ? 1U : 0U;
        moves += type == type::Move ? 1U : 0U;
        if (type == type::Arena) {
            const std::size_t count = array_of<format::Static>(object, tag::Statics).size();
            statics += count;
            ordered = std::max(ordered, count);
        }
        if (type == type::Sector)
            add_sector(object);
        for_each_child(object, [this](const WildObject& child) { add(child); });
    }

    [[gnu::noinline]] void add_sector(const WildObject& sector) {
        Shape shape{};
        for_each_child(sector, [&](const WildObject& child) { read_part(shape, child); });
        const std::size_t bytes = shape.faces.empty() ? 0 : memo_bytes(shape);
        memos += bytes;
        largest_memo = std::max(largest_memo, bytes);
        ordered = std::max(ordered, shape.faces.size());
    }
};

template <class Record>
std::span<Record> fill(Pool<Record>& pool, std::span<Record> all) {
    for (std::size_t i = all.size(); i-- != 0;)
        pool.give(&all[i]);
    return all;
}

std::size_t carve(WildEngine& engine, void* block, const WildFile* file, std::size_t spare) {
    Census census;
    if (WildObject top; file != nullptr && wild_root(file, &top) != 0)
        census.add(top);
    Carver carver(block);
    carver.take<WildEngine>(1);
    engine.nodes = fill(engine.free_nodes, carver.take<WildNode>(census.nodes + spare));
    fill(engine.free_events, carver.take<Event>(3 * census.moves + 3 * spare));
    fill(engine.free_motions, carver.take<Motion>(census.moves + spare));
    engine.static_nodes = carver.take<WildNode*>(census.statics);
    engine.memos = carver.take<std::uint8_t>(
        std::max(census.largest_memo, std::min(census.memos + 2 * spare * sizeof(Memo), most_memo_bytes)));
    engine.places = carver.take<std::uint16_t>(census.ordered + 1);
    engine.sequence = carver.take<std::uint16_t>(census.ordered);
    engine.listed = carver.take<WildPolygon*>(census.ordered).data();
    engine.products = carver.take<Product>(2 * most_sizes + 1).data();
    engine.clip_room = carver.take<ClipRoom>(1).data();
    engine.sights = carver.take<Sight>(census.statics + census.nodes + spare).data();
    return carver.used();
}

void read_lamp(WildNode& node) {
    const auto* position = value_of<format::Vector>(node.object, tag::Position);
    const auto* color = value_of<std::uint8_t>(node.object, tag::Color);
    const auto* intensity = value_of<format::S16>(node.object, tag::Intensity);
    if (position != nullptr)
        node.local.origin = {position->x, position->y, position->z};
    if (color != nullptr && intensity != nullptr)
        node.strength = multiply(*intensity, word(std::max({color[1], color[2], color[3]}) + 1)) >> 8;
}

bool add_children(WildEngine& engine, WildNode& node);

WildNode* add_object(WildEngine& engine, const WildObject& object, WildNode* holder, const char* name) {
    WildNode* const node = add_node(engine, holder, name);
    if (node == nullptr)
        return nullptr;
    const auto* own = value_of<char>(object, tag::Name);
    const auto* flags = value_of<std::uint8_t>(object, tag::Flags);
    node->name = name != nullptr ? name : own != nullptr ? own : "";
    node->object = object;
    node->type = type_of(object);
    node->hidden = node->type == type::Arena && flags != nullptr && (*flags & format::arena_hidden) != 0;
    if (const auto* ref = value_of<format::Ref>(object, tag::Ref))
        node->local = to_pose(*ref);
    if (node->type == type::Light)
        read_lamp(*node);
    if (node->type == type::Sector) {
        node->shape.parts = value_of<std::uint8_t>(object, tag::Parts);
        node->shape.bounds = value_of<format::Sphere>(object, tag::Bounds);
        node->shape.convex = flags != nullptr && (*flags & format::sector_convex) != 0;
        node->shape.one_sided = flags != nullptr && (*flags & format::sector_one_sided) != 0;
    }
    if (const format::Sphere* const bounds = node->shape.bounds) {
        node->shape.radius = bounds->radius + (bounds->radius >> 7) + 1; // for what rounding does to poses
        node->shape.is_centred = (bounds->centre.x | bounds->centre.y | bounds->centre.z) == 0;
    }
    node->at_rest = node->type == type::Arena && holder == engine.world && is_unturned(node->local.axes) &&
                    same(node->local.origin, {});
    if (!add_children(engine, *node)) {
        wild_node_delete(node);
        return nullptr;
    }
    if (node->shape.bounds == nullptr || engine.shades == nullptr)
        node->shape.faces = {};
    return node;
}

bool add_children(WildEngine& engine, WildNode& node) {
    bool whole = true;
    for_each_child(node.object, [&](const WildObject& child) {
        if (!becomes_node(type_of(child)))
            read_part(node.shape, child);
        else if (whole && value_of<std::uint8_t>(child, tag::Prototype) == nullptr)
            whole = add_object(engine, child, &node, nullptr) != nullptr;
    });
    return whole;
}

/// Ties the nodes to their Parents, and then starts their actions.
void connect(WildNode* top) {
    for (WildNode* node = top; node != nullptr; node = next_within(node, top))
        if (WildObject parent; node != top && node->object.head != nullptr &&
                               wild_friend(&node->object, raw(tag::Parent), &parent) != 0 &&
                               parent.head != node->holder->object.head)
            if (WildNode* const found = node_of(parent.head, node))
                node->parent = found;
    for (WildNode* node = top; node != nullptr; node = next_within(node, top))
        if (node->type == type::Action && value_of<std::uint8_t>(node->object, tag::Play) != nullptr)
            wild_action_play(node, nullptr);
}

/// Returns what is left of `room`. Entries count the arena's children in the file, which include its prototypes.
std::span<WildNode*> read_statics(WildNode& arena, std::span<WildNode*> room) {
    Statics& statics = arena.stage.statics;
    statics = {array_of<format::Static>(arena.object, tag::Statics),
               array_of<format::Branch>(arena.object, tag::Branches),
               value_of<format::Plane>(arena.object, tag::Planes), room.data()};
    if (statics.entries.size() > room.size())
        statics = {};
    WildNode* node = arena.child;
    std::uint16_t number = 0;
    for_each_child(arena.object, [&](const WildObject& child) {
        const bool has_node = node != nullptr && node->object.head == child.head;
        for (std::size_t i = 0; has_node && !node->shape.faces.empty() && i < statics.entries.size(); ++i)
            if (statics.entries[i].child == number)
                (statics.nodes[i] = node)->shape.is_static = true;
        node = has_node ? node->next : node;
        ++number;
    });
    return room.subspan(statics.entries.size());
}

long make_world(WildEngine& engine) {
    engine.time = 0;
    WildObject scene;
    if (engine.file == nullptr || wild_root(engine.file, &scene) == 0 || wild_child(&scene, &engine.world->object) == 0)
        return WILD_OK;
    if (value_of<char>(scene, tag::Stretched) != nullptr)
        return WILD_ERROR_OBJECTS;
    engine.shades = value_of<std::uint8_t>(scene, tag::Shades);
    if (const auto* view = value_of<format::Ref>(scene, tag::Camera))
        engine.camera->local = to_pose(*view);
    if (!add_children(engine, *engine.world))
        return WILD_ERROR_MEMORY;
    std::ranges::fill(engine.static_nodes, nullptr);
    std::span room = engine.static_nodes;
    for (WildNode* arena = engine.world->child; arena != nullptr; arena = arena->next)
        if (arena->type == type::Arena)
            room = read_statics(*arena, room);
    connect(engine.world);
    if (WildObject player; wild_friend(&engine.world->object, raw(tag::Player), &player) != 0)
        engine.controlled = node_of(player.head, engine.world);
    return WILD_OK;
}

} // namespace

WildNode* instantiate(WildEngine& engine, const WildObject& object, WildNode* holder, const char* name) {
    WildNode* const node = add_object(engine, object, holder, name);
    if (node != nullptr)
        connect(node);
    return node;
}

} // namespace wild::engine

using namespace wild::engine;

long wild_engine_size(const WildFile* file, long spare) {
    WildEngine engine{};
    return static_cast<long>(carve(engine, nullptr, file, static_cast<std::size_t>(spare)));
}

long wild_engine_start(WildEngine* engine, long bytes, const WildFile* file, long spare) {
    if (spare < 0 || bytes < wild_engine_size(file, spare))
        return WILD_ERROR_MEMORY;
    *engine = {};
    engine->file = file;
    carve(*engine, engine, file, static_cast<std::size_t>(spare));
    std::ranges::fill(engine->static_nodes, nullptr);
    engine->products[0] = {};
    engine->clip_room->is_ready = false;
    engine->next_memo = engine->memos.data();
    auto& room = *reinterpret_cast<Memo*>(engine->next_memo);
    room.owner = nullptr;
    room.bytes = engine->memos.size();
    engine->world = add_node(*engine, nullptr, "World");
    engine->windows = add_node(*engine, engine->world, "Windows");
    engine->player = add_node(*engine, engine->world, "Player");
    engine->player->at_rest = true;
    engine->camera = add_node(*engine, engine->player, "Camera");
    return make_world(*engine);
}

long wild_new_game(WildEngine* engine) {
    while (engine->player->next != nullptr)
        wild_node_delete(engine->player->next);
    engine->free_events.drop(engine->events, [](const Event&) { return true; });
    return make_world(*engine);
}

WildNode* wild_world(const WildEngine* engine) {
    return engine->world;
}

WildNode* wild_camera(const WildEngine* engine) {
    return engine->camera;
}
