// Starting a game, and what is spawned in it.
#include "core/make_nodes.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

void tie_to_parent(WildNode& node) {
    if (WildObject parent;
        wild_friend(&node.object, raw(tag::Parent), &parent) != 0 && parent.head != node.holder->object.head)
        if (WildNode* const found = node_of(parent.head, &node); found != nullptr)
            node.parent = found;
}

/// Ties the marked nodes to their Parents, and then starts them.
void start(WildNode* top) {
    WildEngine& engine = *top->engine;
    for (WildNode* node = top; (node = next_within(node, top)) != nullptr;)
        if (node->is_marked)
            tie_to_parent(*node);
    const std::uint32_t outer = engine.clock.piece;
    for (WildNode* node = top; node != nullptr && !engine.is_restoring; node = next_within(node, top)) {
        if (!node->is_marked)
            continue;
        engine.clock.piece = top->is_added ? outer : piece_of(node->handle);
        if (node->type == type::Action && has_flag(node->object, tag::Play))
            wild_action_play(node, nullptr);
        if (engine.hooks.on_made != nullptr)
            engine.hooks.on_made(*node);
    }
    engine.clock.piece = outer;
}

} // namespace

WildNode* instantiate(WildEngine& engine, const WildObject& object, WildNode* holder, const char* name,
                      std::uint32_t piece, std::span<WildNode*> statics) {
    NodeMaker maker(engine);
    maker.piece = piece;
    maker.room = statics;
    WildNode* const node = maker.make(object, *holder, nullptr, name);
    if (node == nullptr)
        return nullptr;
    node->is_added = piece == 0;
    if (maker.has_marked)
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
        set_pose(engine.camera->local, *view);
    moved(*engine.camera);

    std::uint32_t pieces = 0;
    bool whole = true;
    NodeMaker maker(engine);
    maker.room = engine.static_nodes;
    WildNode* last = engine.player;
    for_each_child(engine.world->object, [&](const WildObject& child) {
        maker.piece = is_piece(child) ? ++pieces : 0;
        if (!whole || has_flag(child, tag::Prototype) || !becomes_node(type_of(child)) ||
            (!with_streamed && has_flag(child, tag::Streamed)))
            return;
        WildNode* const node = maker.make(child, *engine.world, &last->next, nullptr);
        whole = node != nullptr;
        if (whole)
            maker.room = maker.room.subspan((last = node)->stage.statics.entries.size());
    });
    engine.camera->is_marked = engine.player->is_marked = false;
    engine.world->is_marked = has_flag(engine.world->object, tag::Definition);
    if (engine.world->is_marked || maker.has_marked)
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
