// The global world: it knows all pieces, routes events to them, and draws the sky.
#include "layers/streaming/world.hpp"

#include "core/carver.hpp"
#include "render/scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

std::uint32_t hash_of(const WildFile* file) {
    return format::at<format::Header>(file->image + sizeof(format::Chunk)).hash;
}

Piece::Sphere sphere_of(const WildObject& link, Tag tag) {
    const auto* sphere = value_of<format::Sphere>(link, tag);
    const auto* ref = value_of<format::Ref>(link, tag::Ref);
    if (sphere == nullptr || ref == nullptr)
        return {};
    Pose pose;
    set_pose(pose, *ref);
    return {place_of(pose, {sphere->centre.x, sphere->centre.y, sphere->centre.z}), sphere->radius};
}

Piece read_piece(const WildObject& link) {
    Piece piece{};
    const auto* address = value_of<format::U32>(link, tag::Address);
    piece.link = link;
    piece.view = sphere_of(link, tag::ViewBounds);
    piece.init = sphere_of(link, tag::InitBounds);
    piece.kill = sphere_of(link, tag::KillBounds);
    piece.name = value_of<char>(link, tag::Name);
    piece.has_address = address != nullptr;
    piece.address = address != nullptr ? std::uint32_t{*address} : 0;
    piece.blocked = value_of<std::uint8_t>(link, tag::Blocked);
    piece.is_streamed = has_flag(link, tag::Streamed);
    return piece;
}

void on_delete(WildNode& node) {
    World& world = *node.engine->layers;
    if (node.state != nullptr)
        world.free_states.drop(world.states, [&](const State& state) { return &state == node.state; });
    node.state = nullptr;
    if (Piece* const piece = node.top == &node && !world.is_unloading ? piece_with(world, node.handle) : nullptr) {
        piece->node = nullptr;
        piece->is_deleted = true;
    }
    if (node.handle != 0 && static_cast<WildHandle>(world.cycle.current) == node.handle &&
        world.next_slice != nullptr && world.is_running && !node.engine->is_restoring)
        world.next_slice(*node.engine);
}

/// Makes room if it must, by sending away a piece that only an event had brought.
void wake(WildEngine& engine, Piece& piece) {
    World& world = *engine.layers;
    long status = load_piece(engine, piece);
    for (const Piece& other : world.pieces)
        if (status == WILD_ERROR_MEMORY && other.is_woken &&
            wild_piece_unload(&engine, handle_of(world, other)) == WILD_OK)
            status = load_piece(engine, piece);
    piece.is_woken = note_fault(world, status) == WILD_OK;
}

void on_event(WildEngine& engine, const Event& event) {
    World& world = *engine.layers;
    if (event.kind == Event::Wake)
        return wake(engine, *piece_with(world, event.to));
    WildNode* const node = event.node != nullptr ? event.node : wild_node_of(&engine, event.to);
    if (node != nullptr && event.kind == Event::Call)
        event.handler(node, event.value);
    else if (node != nullptr && (world.deliver == nullptr || !world.deliver(*node, event.message, event.value)) &&
             world.plan->on_message != nullptr)
        world.plan->on_message(node, event.message, event.value);
}

/// What a piece posts while it catches up cannot arrive before the present.
void on_foreign(WildEngine& engine, Event& event) {
    World& world = *engine.layers;
    Clock& clock = present_of(engine);
    event.at.posted = clock.time;
    event.at.time = std::max(event.at.time, clock.time);
    Piece* const piece = piece_with(world, event.to);
    if (piece == nullptr || piece->node != nullptr || event.node != nullptr)
        return insert(clock.events, event);
    if (piece->is_deleted)
        return engine.free_events.give(&event);
    // Only loading the piece frees its mail, so that must happen while there are events left to load it with.
    std::size_t letters = 0;
    for (const Event* each = piece->mail; each != nullptr; each = each->next)
        ++letters;
    event.is_prompt = event.is_prompt || letters > 2 * std::size_t{world.plan->spare};
    insert(piece->mail, event);
    if (event.is_prompt)
        set_alarm(engine, *piece);
}

long on_game(WildEngine& engine, bool begins) {
    for (Piece& piece : engine.layers->pieces)
        piece.is_woken = false;
    end_game(engine);
    if (!begins)
        return WILD_OK;
    const long status = begin_game(engine);
    for (Piece& piece : engine.layers->pieces) {
        if (piece.is_streamed && has_flag(piece.link, tag::Prompt)) {
            piece.due = {0, 0, piece_of(handle_of(*engine.layers, piece)) + 1};
            set_alarm(engine, piece);
        }
    }
    return status;
}

WildU32 on_backdrop(WildEngine& engine) {
    World& world = *engine.layers;
    WildU32 faces = 0;
    if (WildNode* const sky = world.sky != nullptr ? world.sky->node : nullptr; sky != nullptr && !sky->hidden) {
        View view = engine.view;
        view.stamp = ~view.stamp;
        view.camera.origin = world_pose(*sky).origin;
        view.far = INT32_MAX;
        for (WildNode* node = sky; node != nullptr; node = next_within(node, sky, node->hidden))
            faces += node->hidden || !node->shape.has_faces ? 0 : draw_alone(*node, *sky, view);
    }
    return faces + (world.draw_ground != nullptr ? world.draw_ground(engine) : 0);
}

std::size_t set_up_world(WildEngine* block, const WildFile* file, const WildPlan& plan) {
    const auto [all, resident, largest] = needs_of(file);
    const auto sum = [&plan](std::uint32_t own, std::uint32_t each, std::size_t more = 0) {
        return static_cast<std::uint32_t>(own + plan.pieces * each + more);
    };
    const auto ground = static_cast<std::uint16_t>(plan.terrain_faces);
    const format::Needs needs{
        sum(resident.nodes, largest.nodes),
        sum(resident.moves, largest.moves),
        sum(resident.scripted, largest.scripted),
        sum(resident.statics, largest.statics),
        sum(resident.points, largest.points, ground),
        sum(resident.faces, largest.faces, ground),
        std::max<std::uint16_t>(all.most_points, static_cast<std::uint16_t>(terrain_points(ground))),
        std::max<std::uint16_t>(all.most_ordered, ground)};
    std::size_t count = 0;
    for_each_child(world_of(file), [&](const WildObject& child) { count += is_piece(child) ? 1U : 0U; });
    const std::size_t used = set_up(block, file, needs, plan.spare, plan.cache_bytes);
    Carver carver(block != nullptr ? &at_offset(block, used) : nullptr);
    const auto worlds = carver.take<World>(1);
    const auto pieces = carver.take<Piece>(count);
    const auto states = carver.take<State>(std::size_t{needs.scripted} + plan.spare);
    const auto scratch = carver.take<format::U32>(plan.record_bytes / 4);
    if (block == nullptr)
        return used + carver.used();

    World& world = *(block->layers = worlds.data()) = {};
    world.plan = &plan;
    world.pieces = pieces;
    world.rooms = block->static_nodes.subspan(resident.statics);
    world.room_statics = largest.statics;
    world.scratch = scratch;
    world.scene_hash = hash_of(file);
    world.free_states.fill(states);
    if (const auto* size = value_of<format::U16>(world_of(file), tag::PieceSize))
        world.piece_size = *size;
    Piece* piece = pieces.data();
    for_each_child(world_of(file), [&](const WildObject& child) {
        if (is_piece(child)) {
            world.sky = has_flag(child, tag::Sky) ? piece : world.sky;
            *piece++ = read_piece(child);
        }
    });
    block->hooks = {nullptr, on_delete, on_event, on_foreign, on_game, on_backdrop};
    return used + carver.used();
}

} // namespace

WildU32 draw_alone(WildNode& sector, WildNode& stage, const View& view) {
    Sight sight;
    Sight* room = &sight;
    return look_at(sector, stage, -1, view, room) != nullptr ? draw_sector(view, sight, lamps_of(stage, view)) : 0;
}

void end_game(WildEngine& engine) {
    World& world = *engine.layers;
    world.is_running = false;
    world.is_unloading = true;
    clear_world(engine);
    world.is_unloading = false;
    for (WildNode* const own : {engine.world, engine.player, engine.camera})
        on_delete(*own);
    wild_use_palette(&engine, nullptr, nullptr);
    world.cycle = {};
    for (Piece& piece : world.pieces) {
        engine.free_events.drop(piece.mail, [](const Event&) { return true; });
        if (std::exchange(piece.has_record, false))
            world.plan->store->put(world.plan->store->user, store_number(world, piece, piece.bank), nullptr, 0);
        if (piece.is_streamed && !piece.is_woken)
            wild_link_unload(&piece.link);
        piece.node = nullptr;
        piece.due = {};
        piece.is_deleted = false;
    }
}

long begin_game(WildEngine& engine) {
    World& world = *engine.layers;
    const long status = make_world(engine, false);
    for (WildNode* node = engine.player->next; node != nullptr; node = node->next)
        if (Piece* const piece = piece_with(world, node->handle))
            piece->node = node;
    world.is_running = true;
    return status;
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_world_size(const WildFile* file, const WildPlan* plan) {
    return static_cast<long>(set_up_world(nullptr, file, *plan));
}

long wild_world_start(WildEngine* block, long bytes, const WildFile* file, const WildPlan* plan) {
    if (plan->terrain_faces > 1000 || bytes < wild_world_size(file, plan))
        return WILD_ERROR_MEMORY;
    if (plan->store == nullptr && needs_of(file)[2].nodes != 0)
        return WILD_ERROR_STORE;
    set_up_world(block, file, *plan);
    return WILD_OK;
}

WildHandle wild_piece_named(const WildEngine* engine, const char* name) {
    for (const Piece& piece : engine->layers->pieces)
        if (piece.name != nullptr && same_text(piece.name, name))
            return handle_of(*engine->layers, piece);
    return 0;
}

WildHandle wild_piece_at(const WildEngine* engine, WildU32 address) {
    for (const Piece& piece : engine->layers->pieces)
        if (piece.address == address && piece.has_address)
            return handle_of(*engine->layers, piece);
    return 0;
}

const WildU32* wild_use_palette(WildEngine* engine, WildNode* level, long* count) {
    WildObject owner;
    wild_root(engine->file, &owner);
    if (level != nullptr && level->object.head != nullptr && has_flag(level->object, tag::Shades))
        owner = level->object;
    if (const auto* shades = value_of<std::uint8_t>(owner, tag::Shades);
        std::exchange(engine->shades, shades) != shades) {
        drop_memos(*engine);
        changed(*engine);
    }
    const auto colors = array_of<WildU32>(owner, tag::Palette);
    if (count != nullptr)
        *count = static_cast<long>(colors.size());
    return colors.data();
}
