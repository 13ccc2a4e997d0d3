// From a loaded scene to nodes.
#include "memo.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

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

void read_lamp(WildNode& node) {
    const auto* position = value_of<format::Vector>(node.object, tag::Position);
    const auto* color = value_of<std::uint8_t>(node.object, tag::Color);
    const auto* intensity = value_of<format::S16>(node.object, tag::Intensity);
    if (position != nullptr)
        node.local.origin = {position->x, position->y, position->z};
    if (color != nullptr && intensity != nullptr)
        node.strength = multiply(*intensity, word(std::max({color[1], color[2], color[3]}) + 1)) >> 8;
}

std::uint8_t byte_of(const WildObject& object, Tag tag, std::uint8_t otherwise = 0) {
    const auto* value = value_of<std::uint8_t>(object, tag);
    return value != nullptr ? *value : otherwise;
}

void read_sector(WildNode& node) {
    Shape& shape = node.shape;
    const WildEngine& engine = *node.engine;
    const std::uint8_t flags = byte_of(node.object, tag::Flags);
    shape.parts = value_of<std::uint8_t>(node.object, tag::Parts);
    shape.bounds = value_of<format::Sphere>(node.object, tag::Bounds);
    shape.convex = (flags & format::sector_convex) != 0;
    shape.one_sided = (flags & format::sector_one_sided) != 0;
    shape.is_solid = byte_of(node.object, tag::Solid, 1) != 0;
    shape.is_drawn = byte_of(node.object, tag::CollisionOnly) == 0 && engine.shades != nullptr;
    if (shape.bounds == nullptr || shape.faces.size() > engine.sequence.size()) {
        shape.faces = {};
        return;
    }
    shape.radius = shape.bounds->radius + (shape.bounds->radius >> 7) + 1; // for what rounding does to poses
    shape.outer = shape.radius + size_of(shape.bounds->centre.x) + size_of(shape.bounds->centre.y) +
                  size_of(shape.bounds->centre.z);
    shape.is_centred = (shape.bounds->centre.x | shape.bounds->centre.y | shape.bounds->centre.z) == 0;
}

WildNode* add_object(WildEngine& engine, const WildObject& object, WildNode* holder, const char* name,
                     std::uint32_t piece) {
    const WildHandle last = holder->top->stage.last_handle;
    WildNode* const node = add_node(engine, holder, name);
    if (node == nullptr)
        return nullptr;
    if (piece != 0) {
        holder->stage.last_handle = last;
        (node->top = node)->stage.last_handle = node->handle = piece << format::key_bits | 1U;
    }
    if (const auto* own = name == nullptr ? value_of<char>(object, tag::Name) : nullptr)
        node->name = own;
    node->object = object;
    node->type = type_of(object);
    if (const auto* ref = value_of<format::Ref>(object, tag::Ref))
        node->local = to_pose(*ref);
    if (node->type == type::Arena) {
        node->hidden = (byte_of(object, tag::Flags) & format::arena_hidden) != 0;
        node->stage.is_unseen = has_flag(object, tag::Sky);
        node->at_rest = holder == engine.world && is_unturned(node->local.axes) && same(node->local.origin, {});
    }
    bool whole = true;
    for_each_child(object, [&](const WildObject& child) {
        if (!becomes_node(type_of(child)))
            read_part(node->shape, child);
        else if (whole && !has_flag(child, tag::Prototype))
            whole = add_object(engine, child, node, nullptr, 0) != nullptr;
    });
    if (node->type == type::Light)
        read_lamp(*node);
    if (node->type == type::Sector)
        read_sector(*node);
    if (!whole)
        wild_node_delete(node);
    return whole ? node : nullptr;
}

/// Entries count the arena's children in the file, which include its prototypes.
void read_statics(WildNode& arena, std::span<WildNode*> room) {
    Statics& statics = arena.stage.statics;
    statics = {array_of<format::Static>(arena.object, tag::Statics),
               array_of<format::Branch>(arena.object, tag::Branches),
               value_of<format::Plane>(arena.object, tag::Planes), room.data()};
    arena.stage.box = value_of<format::Box>(arena.object, tag::Box);
    if (statics.entries.size() > std::min(room.size(), arena.engine->sequence.size()))
        statics = {};
    std::fill_n(statics.nodes, statics.entries.size(), nullptr);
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
}

void tie_to_parents(WildNode* top) {
    for (WildNode* node = top; node != nullptr; node = next_within(node, top))
        if (WildObject parent; node != top && node->object.head != nullptr &&
                               wild_friend(&node->object, raw(tag::Parent), &parent) != 0 &&
                               parent.head != node->holder->object.head)
            if (WildNode* const found = node_of(parent.head, node); found != nullptr)
                node->parent = found;
}

void start(WildNode* top) {
    WildEngine& engine = *top->engine;
    const std::uint32_t outer = engine.clock.piece;
    for (WildNode* node = top; node != nullptr && !engine.is_restoring; node = next_within(node, top)) {
        engine.clock.piece = top->is_added ? outer : piece_of(node->handle);
        if (node->type == type::Action && has_flag(node->object, tag::Play))
            wild_action_play(node, nullptr);
        if (engine.hooks.on_made != nullptr && node->object.head != nullptr)
            engine.hooks.on_made(*node);
    }
    engine.clock.piece = outer;
}

} // namespace

WildNode* instantiate(WildEngine& engine, const WildObject& object, WildNode* holder, const char* name,
                      std::uint32_t piece, std::span<WildNode*> statics) {
    WildNode* const node = add_object(engine, object, holder, name, piece);
    if (node == nullptr)
        return nullptr;
    node->is_added = piece == 0;
    if (piece != 0)
        read_statics(*node, statics);
    tie_to_parents(node);
    start(node);
    return node;
}

long make_world(WildEngine& engine, bool with_streamed) {
    WildObject scene;
    if (engine.file == nullptr || wild_root(engine.file, &scene) == 0 || wild_child(&scene, &engine.world->object) == 0)
        return WILD_OK;
    if (has_flag(scene, tag::Stretched) || !has_flag(scene, tag::Needs))
        return WILD_ERROR_OBJECTS;
    engine.shades = value_of<std::uint8_t>(scene, tag::Shades);
    if (const auto* view = value_of<format::Ref>(scene, tag::Camera))
        engine.camera->local = to_pose(*view);
    moved(*engine.camera);
    std::span room = engine.static_nodes;
    std::uint32_t pieces = 0;
    bool whole = true;
    for_each_child(engine.world->object, [&](const WildObject& child) {
        const std::uint32_t piece = is_piece(child) ? ++pieces : 0;
        if (!whole || has_flag(child, tag::Prototype) || !becomes_node(type_of(child)) ||
            (!with_streamed && has_flag(child, tag::Streamed)))
            return;
        WildNode* const node = add_object(engine, child, engine.world, nullptr, piece);
        whole = node != nullptr;
        if (whole && piece != 0) {
            read_statics(*node, room);
            room = room.subspan(node->stage.statics.entries.size());
        }
    });
    tie_to_parents(engine.world);
    start(engine.world);
    if (WildObject player; wild_friend(&engine.world->object, raw(tag::Player), &player) != 0)
        engine.controlled = node_of(player.head, engine.world);
    return whole ? WILD_OK : WILD_ERROR_MEMORY;
}

void clear_world(WildEngine& engine) {
    for (WildNode* const holder : {engine.camera, engine.player, engine.world})
        while (WildNode* const node = holder == engine.camera
                                          ? holder->child
                                          : (holder == engine.player ? engine.camera : engine.player)->next)
            wild_node_delete(node);
    engine.free_events.drop(engine.clock.events, [](const Event&) { return true; });
    engine.free_motions.drop(engine.clock.motions, [](const Motion&) { return true; });
    engine.clock = {0, {}, Clock::no_piece, nullptr, nullptr};
    engine.foreign_events = 0;
    engine.world->stage.last_handle = engine.camera->handle;
    engine.player->local = {};
    engine.player->stamp = ++engine.stamp;
}

} // namespace wild::engine

using namespace wild::engine;

long wild_new_game(WildEngine* engine) {
    if (engine->busy != 0)
        return WILD_ERROR_BUSY;
    if (engine->hooks.on_game != nullptr)
        return engine->hooks.on_game(*engine, true);
    clear_world(*engine);
    return make_world(*engine, true);
}

WildNode* wild_world(const WildEngine* engine) {
    return engine->world;
}

WildNode* wild_camera(const WildEngine* engine) {
    return engine->camera;
}
