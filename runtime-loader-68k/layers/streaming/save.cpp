// Saves and restores a whole game. A save is one section, which holds:
//
// 1. what the game's plan had room for;
// 2. for each piece, its flags and the swap record of a streamed one;
// 3. the clock, the records of the World and of the arenas that are not streamed, and each piece's mail;
// 4. the handle of the controlled node.
#include "core/objects.hpp"
#include "layers/streaming/loading.hpp"
#include "layers/streaming/messages.hpp"
#include "layers/streaming/record.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

constexpr std::uint32_t save_kind = 0x57534156; // "WSAV"

/// A piece's entry starts with a long that has these bits, and above them the length of its record in longs.
enum PieceFlag : std::uint32_t { Loaded = 1, Woken = 2, Deleted = 4 };
constexpr std::uint32_t length_shift = 3;

struct PieceEntry {
    std::uint32_t flags;
    std::span<format::U32> record;

    bool has(PieceFlag flag) const { return (flags & flag) != 0; }
};

PieceEntry read_piece_entry(Serializer& reader) {
    const std::uint32_t flags = reader.transfer();
    return {flags, reader.take(flags >> length_shift)};
}

std::span<format::U32> longs_in(void* buffer, long bytes) {
    return {static_cast<format::U32*>(buffer), static_cast<std::size_t>(std::max(bytes, 0L)) / 4};
}

/// Fails if the save was made with a larger plan than this one.
void transfer_plan(Serializer& serializer, const WildPlan& plan) {
    const std::array<std::uint32_t, 4> limits{plan.spare, plan.pieces, plan.record_bytes, count_handlers(plan)};
    for (const std::uint32_t limit : limits)
        if (serializer.transfer(limit) > limit)
            serializer.fail(WILD_ERROR_MEMORY);
}

void copy_stored_record(Serializer& writer, const World& world, const Piece& piece) {
    const long bytes = fetch_record(world, piece);
    if (bytes <= 0) {
        writer.fail(WILD_ERROR_STORE);
        return;
    }
    const std::span<format::U32> room = writer.take(static_cast<std::size_t>(bytes) / 4);
    std::copy_n(world.record_buffer.data(), room.size(), room.data());
}

void write_piece_entry(Serializer& writer, const World& world, Piece& piece) {
    const std::span<format::U32> head = writer.take(1);
    const long start = writer.bytes();
    if (piece.is_streamed && piece.node != nullptr)
        transfer_record(writer, *piece.node, Occasion::Save);
    else if (piece.has_record && !writer.failed())
        copy_stored_record(writer, world, piece);

    // A restore reads each record through the world's buffer.
    const auto longs = static_cast<std::uint32_t>(writer.bytes() - start) / 4;
    if (longs > world.record_buffer.size())
        writer.fail(WILD_ERROR_MEMORY);
    if (writer.failed())
        return;
    std::uint32_t flags = longs << length_shift;
    if (piece.node != nullptr)
        flags |= Loaded;
    if (piece.is_woken)
        flags |= Woken;
    if (piece.is_deleted)
        flags |= Deleted;
    head[0] = flags;
}

/// Transfers the third part of a save.
void transfer_resident(Serializer& serializer, WildEngine& engine) {
    World& world = world_of(engine);
    serializer.transfer_all(engine.clock.time);
    serializer.transfer_all(engine.clock.fired);
    serializer.transfer_all(engine.foreign_events);
    serializer.transfer_all(world.saved_longs);
    transfer_record(serializer, *engine.world, Occasion::Save);
    for (Piece& piece : world.pieces) {
        if (!piece.is_streamed && piece.node != nullptr)
            transfer_record(serializer, *piece.node, Occasion::Save);
        const bool has_waiting_events = piece.mail != nullptr || is_set(piece.due);
        if (serializer.transfer(has_waiting_events ? 1 : 0) == 0)
            continue;
        serializer.transfer_all(piece.due);
        transfer_events(serializer, engine, piece.mail, number_of(world, piece), Occasion::Save);
    }
}

/// Whether restoring a piece takes a file that is not loaded now.
bool needs_file(const Piece& piece, const PieceEntry& entry) {
    return entry.has(Loaded) && piece.is_streamed && piece.node == nullptr && type_of(piece.link) == type::Link;
}

/// The number in the store that a piece does not use now.
long spare_record_number(const World& world, const Piece& piece) {
    return record_number(world, piece) ^ 1;
}

/// Does all that can fail for want of a file or of room in the store, with no change to the running game. It stores the
/// records under the pieces' spare numbers, and loads the files that will be needed.
long prepare_restore(Serializer reader, const World& world) {
    const WildStore* const store = world.plan->store;
    for (const Piece& piece : world.pieces) {
        const PieceEntry entry = read_piece_entry(reader);
        const auto bytes = static_cast<long>(entry.record.size_bytes());
        if (bytes != 0 && store->put(store->user, spare_record_number(world, piece), entry.record.data(), bytes) == 0)
            return WILD_ERROR_STORE;
        const long status = needs_file(piece, entry) ? wild_link_load(&piece.link) : WILD_OK;
        if (status != WILD_OK)
            return status;
    }
    return reader.status();
}

void undo_preparation(Serializer reader, const World& world) {
    const WildStore* const store = world.plan->store;
    for (const Piece& piece : world.pieces) {
        const PieceEntry entry = read_piece_entry(reader);
        if (!entry.record.empty())
            store->put(store->user, spare_record_number(world, piece), entry.record.data(), 0);
        if (needs_file(piece, entry))
            wild_link_unload(&piece.link);
    }
}

/// Ends the running game, but keeps the files of the pieces that the save has loaded.
void end_game_for_restore(Serializer reader, WildEngine& engine) {
    for (Piece& piece : world_of(engine).pieces)
        piece.keeps_file = read_piece_entry(reader).has(Loaded);
    end_world(engine);
}

/// Switches each piece to the record that prepare_restore() has stored, and deletes those that the save has deleted.
void adopt_records(Serializer& reader, World& world) {
    for (Piece& piece : world.pieces) {
        const PieceEntry entry = read_piece_entry(reader);
        piece.uses_second_number = !piece.uses_second_number;
        piece.has_record = !entry.record.empty();
        if (entry.has(Deleted) && piece.node != nullptr)
            wild_node_delete(piece.node);
        piece.is_deleted = entry.has(Deleted);
    }
}

/// Loads the pieces that were loaded when the game was saved. Returns the first error.
long load_saved_pieces(Serializer reader, WildEngine& engine) {
    long result = WILD_OK;
    for (Piece& piece : world_of(engine).pieces) {
        const PieceEntry entry = read_piece_entry(reader);
        const long status = entry.has(Loaded) ? load_piece(engine, piece, CatchUp::No) : WILD_OK;
        if (result == WILD_OK)
            result = status;
        piece.is_woken = entry.has(Woken);
        set_alarm(engine, piece);
    }
    return result;
}

/// Replaces the running game. The reader is at the pieces' entries.
long restore(Serializer& reader, WildEngine& engine) {
    World& world = world_of(engine);
    const Serializer at_entries = reader;
    end_game_for_restore(at_entries, engine);

    world.is_restoring = true;
    const long begun = begin_world(engine);
    adopt_records(reader, world);
    transfer_resident(reader, engine);
    world.is_restoring = false;

    const long loaded = load_saved_pieces(at_entries, engine);
    engine.input.controlled = wild_node_of(&engine, reader.transfer());
    if (begun != WILD_OK)
        return begun;
    return loaded != WILD_OK ? loaded : reader.status();
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_save(WildEngine* engine, void* buffer, long room) {
    if (!is_world(*engine))
        return WILD_ERROR_STORE;
    World& world = world_of(*engine);
    if (engine->busy != 0 || !world.is_running)
        return WILD_ERROR_BUSY;

    Serializer writer(longs_in(buffer, room), Direction::Write);
    SectionHeader* const header = writer.begin_section(save_kind, world.scene_hash);
    transfer_plan(writer, *world.plan);
    for (Piece& piece : world.pieces)
        write_piece_entry(writer, world, piece);
    transfer_resident(writer, *engine);
    const WildNode* const controlled = engine->input.controlled;
    writer.transfer(controlled != nullptr ? controlled->handle : 0);
    writer.end_section(header);
    return writer.failed() ? writer.status() : writer.bytes();
}

long wild_restore(WildEngine* engine, const void* save, long bytes) {
    if (!is_world(*engine))
        return WILD_ERROR_STORE;
    const World& world = world_of(*engine);
    if (engine->busy != 0)
        return WILD_ERROR_BUSY;

    Serializer reader(longs_in(const_cast<void*>(save), bytes), Direction::Read);
    reader.begin_section(save_kind, world.scene_hash);
    transfer_plan(reader, *world.plan);
    if (reader.failed())
        return reader.status();
    const long status = prepare_restore(reader, world);
    if (status != WILD_OK) {
        undo_preparation(reader, world);
        return status;
    }
    return restore(reader, *engine);
}
