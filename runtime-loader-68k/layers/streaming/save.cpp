// Saves: the records of all pieces, and then of all that is always loaded.
#include "layers/streaming/world.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

constexpr std::uint32_t save_kind = 0x57534156; // WSAV

/// Each piece has a long of these, and above them the longs of its record.
enum Bit : std::uint32_t { Loaded = 1, Woken = 2, Deleted = 4, length_unit = 8 };

/// False if the save needs more than this engine has.
bool pass_plan(Tape& tape, const WildPlan& plan) {
    std::uint32_t handlers = 0;
    while (plan.handlers != nullptr && plan.handlers[handlers] != nullptr)
        ++handlers;
    bool fits = true;
    for (const std::uint32_t most :
         std::initializer_list<std::uint32_t>{plan.spare, plan.pieces, plan.record_bytes, handlers})
        fits = tape.pass(most) <= most && fits;
    return fits;
}

void write_piece(Tape& tape, const World& world, Piece& piece) {
    const std::span<format::U32> head = tape.take(1);
    const long before = tape.bytes();
    if (piece.is_streamed && piece.node != nullptr) {
        pass_record(tape, *piece.node);
    } else if (piece.has_record && tape.status == WILD_OK) {
        const WildStore& store = *world.plan->store;
        const long bytes = store.get(store.user, store_number(world, piece, piece.bank), world.scratch.data(),
                                     static_cast<long>(world.scratch.size_bytes()));
        const std::span<format::U32> room = tape.take(static_cast<std::size_t>(std::max(bytes, 0L)) / 4);
        std::copy_n(world.scratch.data(), room.size(), room.data());
        tape.status = bytes > 0 ? tape.status : WILD_ERROR_STORE;
    }
    const auto longs = static_cast<std::uint32_t>(tape.bytes() - before) / 4;
    if (longs > world.scratch.size() && tape.status == WILD_OK)
        tape.status = WILD_ERROR_MEMORY;
    if (tape.status == WILD_OK)
        head[0] = longs * length_unit | (piece.node != nullptr ? Loaded : 0U) | (piece.is_woken ? Woken : 0U) |
                  (piece.is_deleted ? Deleted : 0U);
}

/// What follows the pieces' records.
void pass_world(Tape& tape, WildEngine& engine) {
    World& world = *engine.layers;
    tape.pass_all(engine.clock.time);
    tape.pass_all(engine.clock.fired);
    tape.pass_all(engine.foreign_events);
    tape.pass_all(world.cycle);
    pass_record(tape, *engine.world);
    for (Piece& piece : world.pieces) {
        if (!piece.is_streamed && piece.node != nullptr)
            pass_record(tape, *piece.node);
        const bool waits = tape.pass(piece.mail != nullptr || piece.due.order != 0 ? 1 : 0) != 0;
        if (waits) {
            tape.pass_all(piece.due);
            pass_events(tape, engine, piece.mail, piece_of(handle_of(world, piece)));
        }
    }
}

/// All that can fail for want of a file or of room, with no change to the world: records go to the store's other
/// numbers, and the files of the pieces that were loaded are loaded. `undo` takes that back.
long prepare(Tape tape, World& world, bool undo) {
    const WildStore& store = *world.plan->store;
    for (Piece& piece : world.pieces) {
        const std::uint32_t bits = tape.pass();
        const std::span<format::U32> record = tape.take(bits / length_unit);
        if (!record.empty() &&
            store.put(store.user, store_number(world, piece, !piece.bank), record.data(),
                      undo ? 0 : static_cast<long>(record.size_bytes())) == 0 &&
            !undo)
            return WILD_ERROR_STORE;
        if (!piece.is_streamed || piece.node != nullptr || (bits & Loaded) == 0 || type_of(piece.link) != type::Link)
            continue;
        if (undo)
            wild_link_unload(&piece.link);
        else if (const long status = wild_link_load(&piece.link); status != WILD_OK)
            return status;
    }
    return tape.status;
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

long wild_save(WildEngine* engine, void* buffer, long room) {
    if (engine->layers == nullptr)
        return WILD_ERROR_STORE;
    World& world = *engine->layers;
    if (engine->busy != 0 || !world.is_running)
        return WILD_ERROR_BUSY;
    Tape tape({static_cast<format::U32*>(buffer), static_cast<std::size_t>(std::max(room, 0L)) / 4}, true);
    format::U32* const start = tape.open(save_kind, world);
    pass_plan(tape, *world.plan);
    for (Piece& piece : world.pieces)
        write_piece(tape, world, piece);
    pass_world(tape, *engine);
    tape.pass(engine->controlled != nullptr ? engine->controlled->handle : 0);
    tape.seal(start);
    return tape.status != WILD_OK ? tape.status : tape.bytes();
}

long wild_restore(WildEngine* engine, const void* save, long bytes) {
    if (engine->layers == nullptr)
        return WILD_ERROR_STORE;
    World& world = *engine->layers;
    if (engine->busy != 0)
        return WILD_ERROR_BUSY;
    Tape tape({static_cast<format::U32*>(const_cast<void*>(save)), static_cast<std::size_t>(std::max(bytes, 0L)) / 4},
              false);
    tape.open(save_kind, world);
    if (const bool fits = pass_plan(tape, *world.plan); tape.status != WILD_OK || !fits)
        return tape.status != WILD_OK ? tape.status : WILD_ERROR_MEMORY;
    if (const long status = prepare(tape, world, false); status != WILD_OK) {
        prepare(tape, world, true);
        return status;
    }
    const auto for_each_piece = [&world](Tape& list, const auto& visit) {
        for (Piece& piece : world.pieces) {
            const std::uint32_t bits = list.pass();
            visit(piece, bits, !list.take(bits / length_unit).empty());
        }
    };
    Tape again = tape;
    Tape last = tape;
    for_each_piece(again, [](Piece& piece, std::uint32_t bits, bool) { piece.is_woken = (bits & Loaded) != 0; });
    end_game(*engine);
    engine->is_restoring = true;
    long status = begin_game(*engine);
    for_each_piece(tape, [](Piece& piece, std::uint32_t bits, bool has_record) {
        piece.bank = !piece.bank;
        piece.has_record = has_record;
        if ((bits & Deleted) != 0 && piece.node != nullptr)
            wild_node_delete(piece.node);
        piece.is_deleted = (bits & Deleted) != 0;
    });
    pass_world(tape, *engine);
    engine->is_restoring = false;
    for_each_piece(last, [&](Piece& piece, std::uint32_t bits, bool) {
        if (const long loaded = (bits & Loaded) != 0 ? load_piece(*engine, piece, false) : WILD_OK; status == WILD_OK)
            status = loaded;
        piece.is_woken = (bits & Woken) != 0;
        set_alarm(*engine, piece);
    });
    engine->controlled = wild_node_of(engine, tape.pass());
    return status != WILD_OK ? status : tape.status;
}
