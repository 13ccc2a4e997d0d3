// Begins and ends a game.
#include "core/game.hpp"

#include "core/frames.hpp"
#include "core/objects.hpp"
#include "core/tree.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

bool is_wanted(const WildObject& object, Arenas arenas) {
    if (has_flag(object, tag::Prototype) || !becomes_node(type_of(object)))
        return false;
    return arenas == Arenas::All || !has_flag(object, tag::Streamed);
}

/// Returns false if there was no room for all.
bool make_children_of_world(WildEngine& engine, NodeMaker& maker, Arenas arenas) {
    WildNode* last = engine.player;
    std::uint32_t arena_count = 0;
    WildObject child;
    for (long more = wild_child(&engine.world->object, &child); more != 0; more = wild_brother(&child, &child)) {
        std::uint32_t number = 0;
        if (is_placed_arena(child)) {
            ++arena_count;
            number = arena_count;
        }
        if (!is_wanted(child, arenas))
            continue;
        last = maker.make(child, *engine.world, &last->next, nullptr, number);
        if (last == nullptr)
            return false;
    }
    return true;
}

/// Does the work of lay_out_engine() with room for the whole scene.
[[gnu::noinline]] long lay_out_for_scene(WildEngine* block, const WildFile* file, long spare) {
    Capacity capacity{};
    capacity.needs = needs_of(file).all;
    capacity.spare = static_cast<std::uint32_t>(spare);
    // The file does not count its nodes with faces, but there can be no more of them than there are nodes or faces.
    capacity.meshes = std::min(capacity.needs.nodes, capacity.needs.faces) + capacity.spare;
    return static_cast<long>(lay_out_engine(block, file, capacity));
}

/// Deletes nodes until a link in a list of brothers leads to none.
void delete_from(WildNode* const& link) {
    while (link != nullptr)
        wild_node_delete(link);
}

} // namespace

long make_world(WildEngine& engine, Arenas arenas, Start start) {
    WildNode& world = *engine.world;
    WildObject scene;
    if (engine.file == nullptr || wild_root(engine.file, &scene) == 0 || wild_child(&scene, &world.object) == 0)
        return WILD_OK;
    if (has_flag(scene, tag::Stretched) || !has_flag(scene, tag::Needs))
        return WILD_ERROR_OBJECTS;
    if (const auto* view = value_of<format::Ref>(scene, tag::Camera))
        set_pose(engine.camera->local, *view);
    note_move(*engine.camera);

    NodeMaker maker(engine);
    const bool fits = make_children_of_world(engine, maker, arenas);
    world.needs_start = has_flag(world.object, tag::Definition);
    if (world.needs_start || maker.any_needs_start())
        start_nodes(world, start);

    WildObject player;
    if (wild_friend(&world.object, raw(tag::Player), &player) != 0)
        engine.input.controlled = node_made_from(player.head, &world);
    return fits ? WILD_OK : WILD_ERROR_MEMORY;
}

void clear_world(WildEngine& engine) {
    delete_from(engine.camera->child);
    delete_from(engine.camera->next);
    delete_from(engine.player->next);

    engine.free_events.release_all(engine.clock.events);
    engine.free_motions.release_all(engine.clock.motions);
    engine.clock = {};
    engine.foreign_events = 0;

    engine.world->last_handle = engine.camera->handle;
    engine.player->local = {};
    ++engine.stamp;
    engine.player->stamp = engine.stamp;

    for (const Listener* listener = engine.listeners; listener != nullptr; listener = listener->next)
        if (listener->on_clear != nullptr)
            listener->on_clear(engine);
}

void end_game(WildEngine& engine) {
    if (engine.manager != nullptr)
        engine.manager->end_game(engine);
    else
        clear_world(engine);
}

} // namespace wild::engine

using namespace wild::engine;

long wild_engine_size(const WildFile* file, long spare) {
    return lay_out_for_scene(nullptr, file, spare);
}

long wild_engine_start(WildEngine* engine, long bytes, const WildFile* file, long spare) {
    if (spare < 0 || bytes < wild_engine_size(file, spare))
        return WILD_ERROR_MEMORY;
    lay_out_for_scene(engine, file, spare);
    return make_world(*engine, Arenas::All, Start::Yes);
}

long wild_new_game(WildEngine* engine) {
    if (engine->busy != 0)
        return WILD_ERROR_BUSY;
    if (engine->manager != nullptr)
        return engine->manager->new_game(*engine);
    clear_world(*engine);
    return make_world(*engine, Arenas::All, Start::Yes);
}

WildNode* wild_world(const WildEngine* engine) {
    return engine->world;
}

WildNode* wild_camera(const WildEngine* engine) {
    return engine->camera;
}
