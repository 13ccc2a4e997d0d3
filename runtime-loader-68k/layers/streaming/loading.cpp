// Loads and unloads pieces.
//
// A piece that leaves writes a swap record. When it returns, it is made again from its file, the record is applied, and
// it *catches up*: the engine's clock is set back to when it left, with only its events on it, and runs to the present.
#include "layers/streaming/loading.hpp"

#include "core/instantiate.hpp"
#include "core/objects.hpp"
#include "layers/streaming/messages.hpp"
#include "layers/streaming/record.hpp"
#include "render/renderer.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// Whether the plan allows one more streamed piece.
bool has_room_for_piece(const WildEngine& engine) {
    const World& world = world_of(engine);
    WildU32 loaded = 0;
    for (const WildNode* node = engine.world->child; node != nullptr; node = node->next) {
        const Piece* const piece = piece_with(world, node->handle);
        if (piece != nullptr && piece->is_streamed)
            ++loaded;
    }
    return loaded < world.plan->pieces;
}

/// Deletes a piece's nodes, though not for good, and frees its file.
void remove_from_memory(World& world, Piece& piece) {
    if (piece.node != nullptr) {
        world.deletion_is_temporary = true;
        wild_node_delete(piece.node);
        world.deletion_is_temporary = false;
    }
    piece.node = nullptr;
    piece.is_woken = false;
    wild_link_unload(&piece.link);
}

/// Makes a piece as it was when it left, and sets the engine's clock to that time.
long bring_back(WildEngine& engine, Piece& piece) {
    World& world = world_of(engine);
    const long record_bytes = piece.has_record ? fetch_record(world, piece) : 0;
    if (piece.has_record && record_bytes <= 0)
        return WILD_ERROR_STORE;
    if (type_of(piece.link) == type::Link) {
        const long status = wild_link_load(&piece.link);
        if (status != WILD_OK)
            return status;
    }

    // A link has the same ID as the arena that it leads to.
    WildObject arena = piece.link;
    wild_find(engine.file, id_of(piece.link), &arena);
    piece.is_out_of_view = false;
    piece.node = make_arena(engine, arena, number_of(world, piece), piece.has_record ? Start::No : Start::Yes);
    if (piece.node == nullptr)
        return WILD_ERROR_MEMORY;
    if (!piece.has_record)
        return WILD_OK;

    const std::size_t longs = std::min(static_cast<std::size_t>(record_bytes) / 4, world.record_buffer.size());
    Serializer reader(world.record_buffer.first(longs), Direction::Read);
    engine.clock.time = transfer_record(reader, *piece.node, Occasion::Swap);
    return reader.status();
}

void move_mail_to_clock(WildEngine& engine, Piece& piece) {
    while (Event* const event = piece.mail) {
        piece.mail = event->next;
        // This stays null if the mail is for a node that the piece has yet to make.
        event->node = wild_node_of(&engine, event->to);
        insert(engine.clock.events, *event);
    }
}

/// Moves what is left on a piece's own clock to the world's.
void merge_clocks(Clock& present, Clock& own) {
    while (Event* const event = own.events) {
        own.events = event->next;
        insert(present.events, *event);
    }
    Motion** end = &present.motions;
    while (*end != nullptr)
        end = &(*end)->next;
    *end = own.motions;
}

/// Puts a swap record of a loaded piece in the store.
long store_record(World& world, Piece& piece) {
    Serializer writer(world.record_buffer, Direction::Write);
    transfer_record(writer, *piece.node, Occasion::Swap);
    if (writer.failed())
        return writer.status();
    const WildStore& store = *world.plan->store;
    if (store.put(store.user, record_number(world, piece), world.record_buffer.data(), writer.bytes()) == 0)
        return WILD_ERROR_STORE;
    piece.has_record = true;
    return WILD_OK;
}

/// Takes a leaving piece's events off the clock, and notes when its first prompt one is due.
void withdraw_events(WildEngine& engine, Piece& piece) {
    const std::uint32_t number = number_of(world_of(engine), piece);
    engine.free_events.release_if(engine.clock.events, [&](const Event& event) {
        if (arena_number(event.to) != number)
            return false;
        if (is_prompt(event) && !is_set(piece.due))
            piece.due = event.at;
        return true;
    });
}

} // namespace

long record_number(const World& world, const Piece& piece) {
    return 2 * static_cast<long>(number_of(world, piece)) + (piece.uses_second_number ? 1 : 0);
}

long fetch_record(const World& world, const Piece& piece) {
    const WildStore& store = *world.plan->store;
    const auto room = static_cast<long>(world.record_buffer.size_bytes());
    return store.get(store.user, record_number(world, piece), world.record_buffer.data(), room);
}

void forget_record(const World& world, Piece& piece) {
    if (!piece.has_record)
        return;
    piece.has_record = false;
    const WildStore& store = *world.plan->store;
    store.put(store.user, record_number(world, piece), nullptr, 0);
}

long load_piece(WildEngine& engine, Piece& piece, CatchUp catch_up) {
    World& world = world_of(engine);
    if (piece.node != nullptr || piece.is_deleted)
        return WILD_OK;
    if (world.waiting_clock != nullptr || !world.is_running)
        return WILD_ERROR_BUSY;
    if (!has_room_for_piece(engine))
        return WILD_ERROR_MEMORY;

    Clock present = engine.clock;
    world.waiting_clock = &present;
    engine.clock = {};

    // An arena that does not fit is deleted again while it is being made, and that must not be for good.
    world.deletion_is_temporary = true;
    world.is_restoring = piece.has_record;
    const long status = bring_back(engine, piece);
    world.is_restoring = false;
    world.deletion_is_temporary = false;

    const bool catches_up = status == WILD_OK && catch_up == CatchUp::Yes;
    if (status == WILD_OK) {
        move_mail_to_clock(engine, piece);
        forget_record(world, piece);
        piece.due = {};
        set_alarm(engine, piece);
    } else {
        remove_from_memory(world, piece);
    }
    if (catches_up)
        run_until(engine, present.fired);

    merge_clocks(present, engine.clock);
    engine.clock = present;
    world.waiting_clock = nullptr;
    if (catches_up && world.on_piece_return != nullptr)
        world.on_piece_return(engine);
    return status;
}

} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_piece_load(WildEngine* engine, WildHandle handle) {
    Piece* const piece = piece_with(*engine, handle);
    if (piece == nullptr)
        return WILD_ERROR_OBJECTS;
    piece->is_woken = false;
    return load_piece(*engine, *piece, CatchUp::Yes);
}

long wild_piece_unload(WildEngine* engine, WildHandle handle) {
    Piece* const piece = piece_with(*engine, handle);
    if (piece == nullptr || !piece->is_streamed)
        return WILD_ERROR_OBJECTS;
    World& world = world_of(*engine);
    if (piece->is_deleted && engine->busy == 0)
        wild_link_unload(&piece->link);
    if (piece->node == nullptr)
        return WILD_OK;
    if (engine->busy != 0 || world.waiting_clock != nullptr)
        return WILD_ERROR_BUSY;

    if (needs_record(*piece->node)) {
        const long status = store_record(world, *piece);
        if (status != WILD_OK)
            return status;
    }
    withdraw_events(*engine, *piece);
    // A level's palette lies in its file.
    if (value_of<std::uint8_t>(piece->node->object, tag::Shades) == renderer_of(*engine).shades)
        wild_use_palette(engine, nullptr, nullptr);
    remove_from_memory(world, *piece);
    set_alarm(*engine, *piece);
    return WILD_OK;
}
