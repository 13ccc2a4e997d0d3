// Loading and unloading pieces. One that returns gets the time that it missed on a clock of its own.
#include "layers/streaming/world.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

bool is_set(const Moment& moment) {
    return moment.order != 0;
}

/// A piece's room is free while it has no node.
long find_room(WildEngine& engine, Piece& piece) {
    const auto is_taken = [&] {
        for (const WildNode* node = engine.world->child; node != nullptr; node = node->next)
            if (const Piece* const other = piece_with(*engine.layers, node->handle);
                other != nullptr && other->is_streamed && other->room == piece.room)
                return true;
        return false;
    };
    for (piece.room = 0; piece.room < engine.layers->plan->pieces; ++piece.room)
        if (!is_taken())
            return WILD_OK;
    return WILD_ERROR_MEMORY;
}

void remove(WildEngine& engine, Piece& piece, WildNode* node) {
    World& world = *engine.layers;
    world.is_unloading = true;
    if (node != nullptr)
        wild_node_delete(node);
    world.is_unloading = false;
    piece.node = nullptr;
    piece.is_woken = false;
    wild_link_unload(&piece.link);
}

/// As it was when it left, on a clock that has nothing else.
long bring_back(WildEngine& engine, Piece& piece) {
    World& world = *engine.layers;
    const WildStore& store = *world.plan->store;
    const long bytes = piece.has_record ? store.get(store.user, store_number(world, piece, piece.bank),
                                                    world.scratch.data(), static_cast<long>(world.scratch.size_bytes()))
                                        : 0;
    if (piece.has_record && bytes <= 0)
        return WILD_ERROR_STORE;
    WildObject arena = piece.link;
    if (const long status = type_of(arena) == type::Link ? wild_link_load(&piece.link) : WILD_OK; status != WILD_OK)
        return status;
    wild_find(engine.file, reinterpret_cast<const format::Head*>(piece.link.head)->id, &arena);
    engine.is_restoring = piece.has_record;
    piece.node = instantiate(engine, arena, engine.world, nullptr, piece_of(handle_of(world, piece)),
                             world.rooms.subspan(piece.room * world.room_statics, world.room_statics));
    Tape tape(world.scratch.first(std::min(static_cast<std::size_t>(bytes) / 4, world.scratch.size())), false);
    if (piece.node != nullptr && piece.has_record)
        engine.clock.time = pass_record(tape, *piece.node);
    engine.is_restoring = false;
    return piece.node == nullptr ? WILD_ERROR_MEMORY : tape.status;
}

bool box_around_holds(const Longs& centre, Long radius, const Longs& place) {
    return size_of(minus(place[0], centre[0])) <= radius && size_of(minus(place[2], centre[2])) <= radius;
}

bool holds(const Piece::Sphere& sphere, const Longs& place) {
    const Longs way = difference(place, sphere.centre);
    if (bits_of(way) >= 0x4000 || sphere.radius > INT16_MAX)
        return length_of(way) <= sphere.radius;
    const Words near{word(way[0]), word(way[1]), word(way[2])};
    return dot(near, near) <= multiply(word(sphere.radius), word(sphere.radius));
}

/// So that a frame's work does not grow with the world.
Piece* pieces_near(World& world, const Longs& place) {
    constexpr Long margin = 1024;
    if (std::exchange(world.has_near, true) && box_around_holds(world.near_to, margin, place))
        return world.near;
    world.near_to = place;
    Piece** end = &world.near;
    for (Piece& piece : world.pieces)
        if (box_around_holds(piece.init.centre, std::min(piece.init.radius, INT32_MAX - margin) + margin, place) &&
            piece.init.radius != 0)
            end = &(*end = &piece)->next_near;
    *end = nullptr;
    return world.near;
}

} // namespace

long store_number(const World& world, const Piece& piece, bool bank) {
    return 2 * static_cast<long>(piece_of(handle_of(world, piece))) + (bank ? 1 : 0);
}

void set_alarm(WildEngine& engine, const Piece& piece) {
    World& world = *engine.layers;
    Event*& events = present_of(engine).events;
    const WildHandle handle = handle_of(world, piece);
    engine.free_events.drop(events,
                            [&](const Event& event) { return event.kind == Event::Wake && event.to == handle; });
    Moment due = piece.due;
    for (const Event* event = piece.mail; event != nullptr; event = event->next)
        due = event->is_prompt && (!is_set(due) || event->at < due) ? event->at : due;
    if (piece.node != nullptr || !is_set(due))
        return;
    if (Event* const alarm = engine.free_events.take())
        insert(events, *alarm = {nullptr, due, handle, nullptr, Event::Wake, false, 0, 0, nullptr, nullptr, {}});
    else
        note_fault(world, WILD_ERROR_MEMORY);
}

long load_piece(WildEngine& engine, Piece& piece, bool catches_up) {
    World& world = *engine.layers;
    if (piece.node != nullptr || piece.is_deleted)
        return WILD_OK;
    if (engine.clock.present != nullptr || !world.is_running)
        return WILD_ERROR_BUSY;
    if (const long status = find_room(engine, piece); status != WILD_OK)
        return status;
    Clock present = std::exchange(engine.clock, {0, {}, Clock::no_piece, nullptr, nullptr});
    engine.clock.present = &present;
    world.is_unloading = true; // what fails to be made is not deleted for good
    const long status = bring_back(engine, piece);
    world.is_unloading = false;
    if (status == WILD_OK) {
        while (Event* const event = piece.mail) {
            piece.mail = event->next;
            event->node = wild_node_of(&engine, event->to);
            // Mail may be for what the piece has yet to make.
            insert(engine.clock.events, *event);
        }
        if (std::exchange(piece.has_record, false))
            world.plan->store->put(world.plan->store->user, store_number(world, piece, piece.bank), nullptr, 0);
        piece.due = {};
        set_alarm(engine, piece);
        if (catches_up)
            run_until(engine, present.fired);
    } else {
        remove(engine, piece, piece.node);
    }
    while (Event* const event = engine.clock.events) {
        engine.clock.events = event->next;
        insert(present.events, *event);
    }
    Motion** end = &present.motions;
    while (*end != nullptr)
        end = &(*end)->next;
    *end = engine.clock.motions;
    engine.clock = present;
    if (status == WILD_OK && catches_up && world.cycle.current == 0 && world.next_slice != nullptr)
        world.next_slice(engine);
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
    return load_piece(*engine, *piece);
}

long wild_piece_unload(WildEngine* engine, WildHandle handle) {
    Piece* const piece = piece_with(*engine, handle);
    if (piece == nullptr || !piece->is_streamed)
        return WILD_ERROR_OBJECTS;
    World& world = *engine->layers;
    if (piece->is_deleted && engine->busy == 0)
        wild_link_unload(&piece->link);
    if (piece->node == nullptr)
        return WILD_OK;
    if (engine->busy != 0 || engine->clock.present != nullptr)
        return WILD_ERROR_BUSY;
    if (needs_record(*piece->node)) {
        Tape tape(world.scratch, true);
        world.is_unloading = true;
        pass_record(tape, *piece->node);
        world.is_unloading = false;
        if (tape.status != WILD_OK)
            return tape.status;
        if (const WildStore& store = *world.plan->store;
            store.put(store.user, store_number(world, *piece, piece->bank), world.scratch.data(), tape.bytes()) == 0)
            return WILD_ERROR_STORE;
        piece->has_record = true;
    }
    for (const Event* event = engine->clock.events; event != nullptr && !is_set(piece->due); event = event->next)
        piece->due = event->is_prompt && piece_of(event->to) == piece_of(handle) ? event->at : Moment{};
    engine->free_events.drop(engine->clock.events,
                             [&](const Event& event) { return piece_of(event.to) == piece_of(handle); });
    if (piece->node->object.head != nullptr &&
        value_of<std::uint8_t>(piece->node->object, tag::Shades) == engine->shades)
        wild_use_palette(engine, nullptr, nullptr);
    remove(*engine, *piece, piece->node);
    set_alarm(*engine, *piece);
    return WILD_OK;
}

long wild_stream(WildNode* centre) {
    WildEngine& engine = *centre->engine;
    if (engine.layers == nullptr)
        return WILD_OK;
    World& world = *engine.layers;
    const Longs place = world_pose(*centre).origin;
    long result = WILD_OK;
    const auto note = [&](long status) { result = result != WILD_OK ? result : status; };
    for (WildNode *node = engine.world->child, *next = nullptr; node != nullptr; node = next) {
        next = node->next;
        if (const Piece* const piece = piece_with(world, node->handle);
            piece != nullptr && piece->is_streamed && node != centre->top &&
            (piece->kill.radius != 0 ? !holds(piece->kill, place) : piece->is_woken))
            note(wild_piece_unload(&engine, node->handle));
    }
    bool has_loaded = false;
    for (Piece* piece = pieces_near(world, place); piece != nullptr; piece = piece->next_near) {
        if (piece->node != nullptr || piece->is_deleted || !holds(piece->init, place))
            continue;
        note(has_loaded ? WILD_MORE : load_piece(engine, *piece));
        has_loaded = has_loaded || piece->node != nullptr;
    }
    for (WildNode* node = engine.world->child; node != nullptr; node = node->next) {
        if (const Piece* const piece = piece_with(world, node->handle);
            piece != nullptr && piece != world.sky && piece->view.radius != 0 &&
            holds(piece->view, place) == node->stage.is_unseen) {
            node->stage.is_unseen = !node->stage.is_unseen;
            changed(engine);
        }
    }
    return result;
}
