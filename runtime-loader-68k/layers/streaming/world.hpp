// What the layers of a world that is larger than memory share.
#pragma once

#include "core/engine.hpp"

#include <wild/format/script.hpp>

namespace wild::engine {

/// What a node keeps for the game and the layers. All from `values` on is swapped and saved.
struct State {
    enum Flag : Long { Occupies = 1, Senses = 2, Awake = 4, InCycle = 8, IsPlayer = 16 };

    State* next; ///< In the order of their nodes' handles.
    WildNode* node;
    std::array<WildS32, WILD_VALUES> values;
    Long flags;
    Long definition; ///< Of its script.
    Long resume_at;  ///< In its mode.
    Long mode_count; ///< How many it has begun.
    Long seed;
    Long director;
    Long slice, slice_order;
    std::array<Long, 3> inside; ///< Triggers.
};

struct Piece {
    struct Sphere {
        Longs centre; ///< In the world's frame.
        Long radius;  ///< 0 if the source has none.
    };

    WildObject link; ///< Or its arena, if that is not a file of its own.
    WildNode* node;  ///< While it is loaded.
    Piece* next_near;
    Event* mail; ///< What has been posted to it while it was not.
    Moment due;  ///< Of the first prompt event in its record, or 0.
    Sphere view, init, kill;
    const char* name;
    WildU32 address;
    const std::uint8_t* blocked;
    std::uint16_t room; ///< For its statics.
    bool has_address, is_streamed, is_deleted;
    bool has_record;
    bool bank;     ///< Which of its two numbers in the store that has.
    bool is_woken; ///< It is loaded only for an event.
};

struct Terrain;
struct HexRoom;

/// A script's built-in function. `nodes` has those of its arguments that are objects.
using NativeHook = Long (*)(script::Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments);

struct World {
    const WildPlan* plan;
    std::span<Piece> pieces; ///< By their numbers, from 1.
    std::span<WildNode*> rooms;
    std::span<format::U32> scratch; ///< For a swap record.
    std::size_t room_statics;
    const Piece* sky;
    Piece* near; ///< All whose init-bounds can hold a place that is not far from `near_to`.
    Longs near_to;
    bool has_near;
    std::uint32_t scene_hash;
    bool is_running, is_unloading;
    long fault;
    Long piece_size;

    Pool<State> free_states;
    State* states;
    std::array<WildNode*, 64> known; ///< By their handles' low bits.

    bool (*deliver)(WildNode& node, Long message, Long value);
    std::span<const format::U16> code;
    WildExtern on_extern;
    Long script_depth;
    std::array<NativeHook, 4> natives;

    WildU32 (*draw_ground)(WildEngine& engine);
    long (*height)(WildEngine* engine, long x, long z, WildS32* y);
    Terrain* terrain;
    HexRoom* hexes;

    void (*next_slice)(WildEngine& engine);
    struct Cycle {
        Long time, count, current;
    } cycle;
};

inline WildHandle handle_of(const World& world, const Piece& piece) {
    return static_cast<WildHandle>(&piece + 1 - world.pieces.data()) << format::key_bits | 1U;
}

/// Null for the global world.
inline Piece* piece_with(const World& world, WildHandle handle) {
    return piece_of(handle) - 1 < world.pieces.size() ? &world.pieces[piece_of(handle) - 1] : nullptr;
}

/// Null too in an engine that is no world.
inline Piece* piece_with(const WildEngine& engine, WildHandle handle) {
    return engine.layers != nullptr ? piece_with(*engine.layers, handle) : nullptr;
}

inline Clock& present_of(WildEngine& engine) {
    return engine.clock.present != nullptr ? *engine.clock.present : engine.clock;
}

inline WildObject world_of(const WildFile* file) {
    WildObject object{};
    if (wild_root(file, &object) != 0)
        wild_child(&object, &object);
    return object;
}

inline bool same_text(const char* a, const char* b) {
    for (; *a == *b; ++a, ++b)
        if (*a == '\0')
            return true;
    return false;
}

/// At most so many for so many faces.
constexpr std::size_t terrain_points(std::size_t faces) {
    return 3 * faces;
}

long tell(WildEngine& engine, WildHandle to, long delay, Long message, Long value, bool is_prompt = false);
/// Makes one if need be. Null, with a fault, if there is no room.
State* state_of(WildNode& node);
/// Returns the status.
long note_fault(World& world, long status);
/// Within about half a percent.
Long length_of(const Longs& vector);
/// Rounds down.
Long floor_divide(Long value, Long by);
/// Puts a node's origin at a place in the world.
void place_in_world(WildNode& node, const Longs& place);
/// That of the piece that the node is in, or else of the loaded interior whose box it is in.
Long interior_of(WildNode& node);
bool box_holds(WildNode& arena, const Longs& place, Long margin);

/// Draws a sector that is in no order, by a stage's lights. Returns how many polygons.
WildU32 draw_alone(WildNode& sector, WildNode& stage, const View& view);

long load_piece(WildEngine& engine, Piece& piece, bool catches_up = true);
/// Ends the game, and keeps only the files of the pieces that are marked as woken.
void end_game(WildEngine& engine);
/// Makes the global world and the pieces that are not streamed.
long begin_game(WildEngine& engine);
/// Sees to it that a piece that is not loaded is so by its first prompt event.
void set_alarm(WildEngine& engine, const Piece& piece);
long store_number(const World& world, const Piece& piece, bool bank);

/// Longs that are written or read by the same calls.
class Tape {
public:
    Tape(std::span<format::U32> longs, bool writes)
        : first_(longs.data()), at_(first_), end_(first_ + longs.size()), writes_(writes) {}

    /// Returns the value that was written or read.
    std::uint32_t pass(std::uint32_t value = 0);
    template <class Value>
    void pass_all(Value& longs) {
        pass_longs(reinterpret_cast<std::uint32_t*>(&longs), sizeof longs / 4);
    }
    void pass_longs(std::uint32_t* longs, std::size_t count);

    /// A sealed run starts with its kind, the format's version, the scene's hash, its length and a checksum.
    format::U32* open(std::uint32_t kind, const World& world);
    void seal(format::U32* start);
    /// Takes a sealed run as it is, or room for one. Empty if it does not fit.
    std::span<format::U32> take(std::size_t longs);
    std::span<format::U32> rest() const { return {at_, end_}; }

    bool writes() const { return writes_; }
    long bytes() const { return 4 * (at_ - first_); }

    long status = WILD_OK;

private:
    format::U32 *first_, *at_, *end_;
    bool writes_;
};

inline constexpr std::size_t sealed_longs = 5;

/// The swap record of a piece's arena or of the World. To be read, that is as the file has it, and not started.
/// Returns the time at which it was written.
std::uint32_t pass_record(Tape& tape, WildNode& top);
/// False if making the arena again from its file gives the same.
bool needs_record(WildNode& arena);
/// The events of a list that are for a piece. They are read into the list.
void pass_events(Tape& tape, WildEngine& engine, Event*& list, std::uint32_t piece);

} // namespace wild::engine
