// Starts an engine as a world, and begins and ends its games.
#include "layers/streaming/world.hpp"

#include "core/bump_allocator.hpp"
#include "core/game.hpp"
#include "core/objects.hpp"
#include "layers/streaming/loading.hpp"
#include "layers/streaming/messages.hpp"
#include "layers/streaming/visibility.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// The renderer addresses a mesh's arrays by 16-bit offsets.
constexpr WildU32 most_terrain_faces = 1000;

Piece::Sphere sphere_of(const WildObject& link, Tag tag) {
    const auto* sphere = value_of<format::Sphere>(link, tag);
    const auto* ref = value_of<format::Ref>(link, tag::Ref);
    if (sphere == nullptr || ref == nullptr)
        return {};
    Pose pose;
    set_pose(pose, *ref);
    const format::Vector& centre = sphere->centre;
    return {transform_point(pose, {centre.x, centre.y, centre.z}), sphere->radius};
}

void read_piece(Piece& piece, const WildObject& link) {
    piece = {};
    piece.link = link;
    piece.name = value_of<char>(link, tag::Name);
    piece.is_streamed = has_flag(link, tag::Streamed);
    piece.view = sphere_of(link, tag::ViewBounds);
    piece.init = sphere_of(link, tag::InitBounds);
    piece.kill = sphere_of(link, tag::KillBounds);
    if (const auto* address = value_of<format::U32>(link, tag::Address)) {
        piece.has_address = true;
        piece.address = *address;
    }
}

void on_delete(WildNode& node) {
    drop_state(node);
    World& world = world_of(node);
    if (node.top != &node || world.deletion_is_temporary)
        return;
    if (Piece* const piece = piece_with(world, node.handle)) {
        piece->node = nullptr;
        piece->is_deleted = true;
    }
}

long new_game(WildEngine& engine) {
    World& world = world_of(engine);
    end_world(engine);
    const long status = begin_world(engine);
    // A piece with a prompt script has an event due as soon as it is made, so it is loaded at once.
    for (Piece& piece : world.pieces) {
        if (piece.is_streamed && has_flag(piece.link, tag::Prompt)) {
            piece.due = {.time = 0, .posted = 0, .order = number_of(world, piece) + 1};
            set_alarm(engine, piece);
        }
    }
    return status;
}

/// Room for what is always loaded, for as many of the largest piece as the plan allows at once, and for the terrain.
Capacity capacity_for_plan(const WildFile* file, const WildPlan& plan) {
    const SceneNeeds scene = needs_of(file);
    const format::Needs& resident = scene.resident;
    const format::Needs& largest = scene.largest_streamed;
    const auto with_pieces = [&plan](std::uint32_t always, std::uint32_t each) {
        return static_cast<std::uint32_t>(always + plan.pieces * each);
    };
    const auto terrain_faces = static_cast<std::uint16_t>(plan.terrain_faces);
    const auto most_terrain_points = static_cast<std::uint16_t>(terrain_points(terrain_faces));

    Capacity capacity{.needs = {}, .spare = plan.spare, .meshes = 0, .cache_limit = plan.cache_bytes};
    format::Needs& needs = capacity.needs;
    needs.nodes = with_pieces(resident.nodes, largest.nodes);
    needs.moves = with_pieces(resident.moves, largest.moves);
    needs.scripted = with_pieces(resident.scripted, largest.scripted);
    needs.statics = with_pieces(resident.statics, largest.statics);
    needs.points = with_pieces(resident.points, largest.points) + terrain_faces;
    needs.faces = with_pieces(resident.faces, largest.faces) + terrain_faces;
    needs.most_points = std::max<std::uint16_t>(scene.all.most_points, most_terrain_points);
    needs.most_ordered = std::max<std::uint16_t>(scene.all.most_ordered, terrain_faces);
    // Any node may have faces, so that a save fits as long as its nodes do.
    capacity.meshes = needs.nodes + capacity.spare;
    return capacity;
}

std::size_t count_pieces(const WildFile* file) {
    std::size_t count = 0;
    for_each_child(world_object(file), [&](const WildObject& child) {
        if (is_placed_arena(child))
            ++count;
    });
    return count;
}

void read_scene(World& world, const WildFile* file) {
    world.scene_hash = format::at<format::Header>(file->image + sizeof(format::Chunk)).hash;
    const WildObject object = world_object(file);
    if (const auto* size = value_of<format::U16>(object, tag::PieceSize))
        world.piece_size = *size;
    Piece* piece = world.pieces.data();
    for_each_child(object, [&](const WildObject& child) {
        if (!is_placed_arena(child))
            return;
        read_piece(*piece, child);
        if (has_flag(child, tag::Sky))
            world.sky = piece;
        ++piece;
    });
}

void plug_in(World& world, WildEngine& engine) {
    world.route = route_event;
    world.deliver = deliver_event;
    world.cancel = cancel_waiting_steps;
    world.new_game = new_game;
    world.end_game = end_world;
    engine.manager = &world;
    world.listener.on_delete = on_delete;
    add_listener(engine, world.listener);
    plug_into_renderer(engine);
}

/// Starts a world with no game in a block, and returns how many bytes it takes. With a null block, it only measures.
std::size_t lay_out_world(WildEngine* block, const WildFile* file, const WildPlan& plan) {
    const Capacity capacity = capacity_for_plan(file, plan);
    const std::size_t engine_bytes = lay_out_engine(block, file, capacity);
    BumpAllocator allocator(block != nullptr ? &at_offset(block, engine_bytes) : nullptr);
    World* const world = allocator.take<World>(1).data();
    const auto pieces = allocator.take<Piece>(count_pieces(file));
    const auto states = allocator.take<NodeState>(std::size_t{capacity.needs.scripted} + plan.spare);
    const auto record_buffer = allocator.take<format::U32>(plan.record_bytes / 4);
    if (block != nullptr) {
        *world = {};
        world->plan = &plan;
        world->pieces = pieces;
        world->record_buffer = record_buffer;
        world->free_states.fill(states);
        read_scene(*world, file);
        plug_in(*world, *block);
    }
    return engine_bytes + allocator.used();
}

} // namespace

long note_fault(World& world, long status) {
    if (world.fault == WILD_OK)
        world.fault = status;
    return status;
}

void end_world(WildEngine& engine) {
    World& world = world_of(engine);
    world.is_running = false;
    wild_use_palette(&engine, nullptr, nullptr);
    world.deletion_is_temporary = true;
    clear_world(engine);
    world.deletion_is_temporary = false;
    drop_state(*engine.world);
    drop_state(*engine.player);
    drop_state(*engine.camera);
    world.saved_longs = {};

    for (Piece& piece : world.pieces) {
        engine.free_events.release_all(piece.mail);
        forget_record(world, piece);
        if (piece.is_streamed && !piece.keeps_file)
            wild_link_unload(&piece.link);
        piece.node = nullptr;
        piece.due = {};
        piece.is_deleted = false;
        piece.is_out_of_view = false;
        piece.is_woken = false;
        piece.keeps_file = false;
    }
}

long begin_world(WildEngine& engine) {
    World& world = world_of(engine);
    const long status = make_world(engine, Arenas::NotStreamed, world.is_restoring ? Start::No : Start::Yes);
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
    return static_cast<long>(lay_out_world(nullptr, file, *plan));
}

long wild_world_start(WildEngine* block, long bytes, const WildFile* file, const WildPlan* plan) {
    if (plan->terrain_faces > most_terrain_faces || bytes < wild_world_size(file, plan))
        return WILD_ERROR_MEMORY;
    if (plan->store == nullptr && needs_of(file).largest_streamed.nodes != 0)
        return WILD_ERROR_STORE;
    lay_out_world(block, file, *plan);
    return WILD_OK;
}

long wild_fault(WildEngine* engine) {
    if (!is_world(*engine))
        return WILD_OK;
    World& world = world_of(*engine);
    const long fault = world.fault;
    world.fault = WILD_OK;
    return fault;
}
