// Swap records: what has changed in a piece, and its calendar.
#include "layers/streaming/world.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

constexpr std::uint32_t record_kind = 0x57535750; // WSWP
constexpr std::uint32_t key_mask = (1U << format::key_bits) - 1;
constexpr std::size_t pose_longs = 12;

/// Beside a node's key.
enum Bit : std::uint32_t {
    Added = 1U << 24U,
    Named = 1U << 25U,
    Moved = 1U << 26U,
    Hidden = 1U << 27U,
    HasState = 1U << 28U,
    Orphan = 1U << 29U
};

std::uint32_t checksum(std::span<const format::U32> longs) {
    std::uint32_t sum = 1;
    std::uint32_t sums = 0;
    for (const std::uint32_t value : longs)
        sums += sum = (sum << 1U | sum >> 31U) + value;
    return sum ^ (sums << 16U | sums >> 16U);
}

void pass_pose(Tape& tape, Pose& pose) {
    tape.pass_all(pose.origin);
    for (Words& axis : pose.axes)
        for (Word& entry : axis)
            entry = static_cast<Word>(tape.pass(static_cast<std::uint16_t>(entry)));
}

void pass_name(Tape& tape, WildNode& node) {
    for (auto* letter = node.own_name.begin(); letter != node.own_name.end(); letter += 4) {
        std::uint32_t four = 0;
        for (int i = 0; i < 4; ++i)
            four = four << 8U | static_cast<std::uint8_t>(letter[i]);
        four = tape.pass(four);
        for (int i = 4; i-- != 0; four >>= 8U)
            letter[i] = static_cast<char>(four);
    }
    node.own_name.back() = '\0';
    node.name = node.own_name.data();
}

/// Only the longs that are not 0.
void pass_state(Tape& tape, State& state) {
    const std::span longs(reinterpret_cast<std::uint32_t*>(&state.values), WILD_VALUES + 11);
    static_assert(offsetof(State, inside) + sizeof state.inside - offsetof(State, values) ==
                  std::size_t{4} * (WILD_VALUES + 11));
    std::uint32_t present = 0;
    for (std::size_t i = longs.size(); i-- != 0;)
        present = present << 1U | (longs[i] != 0 ? 1U : 0U);
    present = tape.pass(present);
    for (std::uint32_t& value : longs) {
        value = (present & 1U) != 0 ? tape.pass(value) : 0;
        present >>= 1U;
    }
}

/// What is not in the piece's own record is skipped.
WildNode* next_of(WildNode* node, const WildNode& top) {
    node = next_within(node, &top);
    while (node != nullptr && (node->handle == 0 || node->top != &top))
        node = next_within(node, &top, true);
    return node;
}

WildNode* make_again(Tape& tape, WildNode& top, WildHandle handle) {
    WildNode* const holder = wild_node_of(top.engine, tape.pass());
    const WildU32 id = tape.pass();
    WildObject prototype;
    top.stage.last_handle = handle - 1;
    if (holder == nullptr || (id != 0 && wild_find(top.engine->file, id, &prototype) == 0))
        return nullptr;
    return id != 0 ? wild_node_spawn(holder, &prototype, nullptr) : wild_node_add(holder, nullptr);
}

void pass_node(Tape& tape, WildNode& node, std::uint32_t bits) {
    node.is_marked = true;
    node.hidden = (bits & Hidden) != 0;
    if ((bits & Named) != 0)
        pass_name(tape, node);
    if ((bits & Moved) != 0)
        pass_pose(tape, node.local);
    if (!tape.writes() && (bits & Orphan) != 0)
        node.parent = node.engine->world;
    if (!tape.writes() && (bits & Moved) != 0)
        moved(node);
    if (State* const state = (bits & HasState) != 0 ? state_of(node) : nullptr)
        pass_state(tape, *state);
    else if ((bits & HasState) != 0)
        tape.status = WILD_ERROR_MEMORY;
}

std::uint32_t changes_of(const WildNode& node) {
    const WildNode* const world = node.engine->world;
    const bool is_orphan = node.parent == world && node.holder != world && &node != world;
    return (node.is_added ? Added : 0U) | (node.name == node.own_name.data() ? Named : 0U) |
           (node.has_moved ? Moved : 0U) | (node.hidden ? Hidden : 0U) | (node.state != nullptr ? HasState : 0U) |
           (is_orphan ? Orphan : 0U);
}

void write_nodes(Tape& tape, WildNode& top) {
    for (WildNode* node = &top; node != nullptr; node = next_of(node, top)) {
        const std::uint32_t bits = changes_of(*node);
        tape.pass(bits | (node->handle & key_mask));
        if (node->is_added) {
            tape.pass(node->holder->handle);
            const auto* const head = reinterpret_cast<const format::Head*>(node->object.head);
            tape.pass(head != nullptr ? std::uint32_t{head->id} : 0);
            if (WildObject found; head != nullptr && (wild_find(top.engine->file, head->id, &found) == 0 ||
                                                      found.head != node->object.head))
                tape.status = WILD_ERROR_OBJECTS; // it came from another scene
        }
        pass_node(tape, *node, bits);
    }
    tape.pass(0);
}

void unmark(WildNode& top) {
    for (WildNode* node = &top; node != nullptr; node = next_within(node, &top))
        node->is_marked = false;
}

void delete_unmarked(const Tape& tape, WildNode& top) {
    for (WildNode *last = &top, *node = nullptr; tape.status == WILD_OK && (node = next_of(last, top)) != nullptr;) {
        if (!node->is_marked)
            wild_node_delete(node);
        last = node->alive ? node : last;
    }
}

/// Those that the record does not have were deleted. They go first, since what was added may need their room.
void read_nodes(Tape& tape, WildNode& top) {
    const auto handle_of = [&](std::uint32_t bits) { return (top.handle & ~key_mask) | (bits & key_mask); };
    for (WildNode* node = &top; node != nullptr; node = next_of(node, top))
        node->is_marked = false;
    Tape ahead = tape;
    for (std::uint32_t bits = 0; (bits = ahead.pass()) != 0;) {
        if (WildNode* const node = (bits & Added) == 0 ? wild_node_of(top.engine, handle_of(bits)) : nullptr)
            node->is_marked = true;
        ahead.take(((bits & Added) != 0 ? 2U : 0U) + ((bits & Named) != 0 ? sizeof top.own_name / 4 : 0) +
                   ((bits & Moved) != 0 ? pose_longs : 0));
        for (std::uint32_t present = (bits & HasState) != 0 ? ahead.pass() : 0; present != 0; present &= present - 1)
            ahead.pass();
    }
    delete_unmarked(ahead, top);
    for (std::uint32_t bits = tape.pass(); bits != 0 && tape.status == WILD_OK; bits = tape.pass()) {
        WildNode* const node =
            (bits & Added) != 0 ? make_again(tape, top, handle_of(bits)) : wild_node_of(top.engine, handle_of(bits));
        if (node == nullptr) {
            tape.status = (bits & Added) != 0 ? WILD_ERROR_MEMORY : WILD_ERROR_SAVE;
            return;
        }
        if ((bits & Added) != 0)
            unmark(*node);
        pass_node(tape, *node, bits);
    }
    delete_unmarked(tape, top);
}

/// As its action's handle, and its place among that one's moves. False if that is gone.
bool pass_move(Tape& tape, WildEngine& engine, WildNode*& action, WildObject& move) {
    std::uint32_t place = 0;
    std::uint32_t count = 0;
    if (tape.writes())
        for_each_child(action->object, [&](const WildObject& each) {
            place = each.head == move.head ? count : place;
            ++count;
        });
    action = wild_node_of(&engine, tape.pass(tape.writes() ? action->handle : 0));
    place = tape.pass(place);
    if (!tape.writes() && action != nullptr && action->type == type::Action)
        for_each_child(action->object, [&](const WildObject& each) { move = count++ == place ? each : move; });
    return move.head != nullptr;
}

/// False if what it is for is gone.
bool pass_event(Tape& tape, WildEngine& engine, Event& event) {
    tape.pass_all(event.at);
    tape.pass_all(event.value);
    const WildHandler* const handlers = engine.layers->plan->handlers;
    std::uint32_t count = 0;
    std::uint32_t number = event.message;
    for (; handlers != nullptr && handlers[count] != nullptr; ++count)
        number = event.kind == Event::Call && handlers[count] == event.handler ? count + 1 : number;
    const std::uint32_t what = tape.pass(std::uint32_t{event.kind} << 24U | (event.is_prompt ? 0x10000U : 0U) | number);
    event.kind = static_cast<Event::Kind>(std::min<std::uint32_t>(what >> 24U, Event::Message));
    event.is_prompt = (what & 0x10000U) != 0;
    number = what & 0xffffU;
    if (event.kind == Event::Call && number - 1 >= count)
        tape.status = WILD_ERROR_OBJECTS;
    else if (event.kind == Event::Call)
        event.handler = handlers[number - 1];
    else
        event.message = static_cast<std::uint16_t>(number);
    return event.kind == Event::Call || event.kind == Event::Message ||
           pass_move(tape, engine, event.action, event.move);
}

bool pass_motion(Tape& tape, WildEngine& engine, Motion& motion) {
    tape.pass_all(motion.began);
    pass_pose(tape, motion.base);
    tape.pass_all(motion.speed);
    tape.pass_all(motion.acceleration);
    tape.pass_all(motion.axis);
    return pass_move(tape, engine, motion.action, motion.move);
}

void pass_motions(Tape& tape, WildEngine& engine, std::uint32_t piece) {
    Motion** end = &engine.clock.motions;
    for (; *end != nullptr; end = &(*end)->next)
        if (tape.writes() && piece_of((*end)->node->handle) == piece && tape.pass((*end)->node->handle) != 0)
            pass_motion(tape, engine, **end);
    while (const WildHandle handle = tape.pass()) {
        Motion read{};
        if (!pass_motion(tape, engine, read) || (read.node = wild_node_of(&engine, handle)) == nullptr)
            continue;
        if ((*end = engine.free_motions.take()) == nullptr) {
            tape.status = WILD_ERROR_MEMORY;
            return;
        }
        read_keys(** end = read);
        end = &(*end)->next;
    }
}

} // namespace

std::uint32_t Tape::pass(std::uint32_t value) {
    if (status != WILD_OK || take(1).empty())
        return 0;
    if (writes_)
        at_[-1] = value;
    return at_[-1];
}

void Tape::pass_longs(std::uint32_t* longs, std::size_t count) {
    for (std::uint32_t& value : std::span(longs, count))
        if (const std::uint32_t passed = pass(value); !writes_)
            value = passed;
}

std::span<format::U32> Tape::take(std::size_t longs) {
    if (longs > rest().size() && status == WILD_OK)
        status = writes_ ? WILD_ERROR_MEMORY : WILD_ERROR_SAVE;
    if (status != WILD_OK)
        return {};
    at_ += longs;
    return {at_ - longs, longs};
}

format::U32* Tape::open(std::uint32_t kind, const World& world) {
    format::U32* const start = at_;
    const bool is_ours = pass(kind) == kind;
    const bool is_known = pass(WILD_SAVE_VERSION) == WILD_SAVE_VERSION;
    const bool is_this_scene = pass(world.scene_hash) == world.scene_hash;
    const std::uint32_t length = pass();
    const std::uint32_t sum = pass();
    if (!writes_ &&
        (!is_ours || !is_known || !is_this_scene || length > rest().size() || checksum(rest().first(length)) != sum))
        status = is_ours && !is_known ? WILD_ERROR_VERSION : WILD_ERROR_SAVE;
    return start;
}

void Tape::seal(format::U32* start) {
    if (writes_ && status == WILD_OK) {
        const std::span<const format::U32> contents(start + sealed_longs, at_);
        start[3] = static_cast<std::uint32_t>(contents.size());
        start[4] = checksum(contents);
    }
}

void pass_events(Tape& tape, WildEngine& engine, Event*& list, std::uint32_t piece) {
    const World& world = *engine.layers;
    // The game cycle goes on without a piece that leaves.
    const auto is_lost_turn = [&](const Event& event) {
        return world.is_unloading && event.kind == Event::Message && event.message == WILD_MESSAGE_TURN &&
               event.to == static_cast<WildHandle>(world.cycle.current);
    };
    for (const Event* event = list; tape.writes() && event != nullptr; event = event->next)
        if (Event copy = *event; event->kind != Event::Wake && !is_lost_turn(copy) && event->to != 0 &&
                                 piece_of(event->to) == piece && tape.pass(event->to) != 0)
            pass_event(tape, engine, copy);
    while (const WildHandle to = tape.pass()) {
        Event read{};
        read.to = to;
        read.node = wild_node_of(&engine, to);
        if (!pass_event(tape, engine, read) || tape.status != WILD_OK ||
            (read.action != nullptr &&
             (read.node == nullptr || (read.kind == Event::Repeat && read.node != read.action))))
            continue;
        if (Event* const event = engine.free_events.take())
            insert(list, *event = read);
        else
            tape.status = WILD_ERROR_MEMORY;
    }
}

bool needs_record(WildNode& arena) {
    WildHandle next = arena.handle;
    for (WildNode* node = &arena; node != nullptr; node = next_of(node, arena))
        if (changes_of(*node) != 0 || node->type == type::Action || node->handle != next++)
            return true;
    const Clock& clock = arena.engine->clock;
    for (const Event* event = clock.events; event != nullptr; event = event->next)
        if (piece_of(event->to) == piece_of(arena.handle))
            return true;
    for (const Motion* motion = clock.motions; motion != nullptr; motion = motion->next)
        if (motion->node->top == &arena)
            return true;
    return next - 1 != arena.stage.last_handle || has_flag(arena.object, tag::Flags);
}

std::uint32_t pass_record(Tape& tape, WildNode& top) {
    WildEngine& engine = *top.engine;
    format::U32* const start = tape.open(record_kind, *engine.layers);
    if (tape.pass(top.handle) != top.handle && tape.status == WILD_OK)
        tape.status = WILD_ERROR_SAVE;
    const std::uint32_t time = tape.pass(engine.clock.time);
    const WildHandle last = tape.pass(top.stage.last_handle);
    if (tape.status != WILD_OK)
        return 0;
    tape.writes() ? write_nodes(tape, top) : read_nodes(tape, top);
    top.stage.last_handle = last;
    pass_events(tape, engine, engine.clock.events, piece_of(top.handle));
    pass_motions(tape, engine, piece_of(top.handle));
    tape.seal(start);
    return time;
}

} // namespace wild::engine
