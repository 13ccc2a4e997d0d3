// A *world* is an engine whose arenas can be loaded, swapped out and saved. Its state is the engine's Manager, and the
// game layers build on it.
#pragma once

#include "core/engine.hpp"
#include "layers/streaming/node_state.hpp"
#include "layers/streaming/piece.hpp"

#include <span>

namespace wild::engine {

/// The layers that can have a state in a world.
enum class LayerId : std::uint8_t { Script, Terrain, Collision, Hex, Rules, Count };

/// Memory for one layer's state, which starts as zeros. The world provides it, because a call such as
/// wild_use_scripts() takes no block from the game. It is as large as the largest such state.
struct LayerMemory {
    alignas(void*) std::array<std::byte, 12 * sizeof(void*)> bytes;
};

/// The pieces that the player could make load from around one place. wild_stream() looks only at these.
struct NearbyPieces {
    bool is_valid;
    Longs centre; ///< The place for which the list was made.
    Piece* first; ///< The list runs through `next_near`.
};

struct World : Manager {
    const WildPlan* plan;
    std::uint32_t scene_hash; ///< Ties swap records and saves to this build of the scene.
    Long piece_size;          ///< The side of a square, or 0 if the scene is not laid out in squares.
    Listener listener;

    std::span<Piece> pieces; ///< In the order of their arenas' numbers.
    const Piece* sky;        ///< The arena that is drawn behind all else, or null.

    bool is_running;            ///< A game has begun, and has not ended.
    bool deletion_is_temporary; ///< Deleting an arena meanwhile does not mark its piece as deleted.
    bool is_restoring;          ///< Nodes are being made and deleted to match a record.
    long fault;                 ///< The first error that no call could return.

    /// A piece that is loaded again *catches up*: it fires the events that it has missed. It has the engine's clock to
    /// itself for that, and the clock of the rest of the world waits here. This is null at all other times.
    Clock* waiting_clock;
    std::span<format::U32> record_buffer; ///< For one swap record.

    NearbyPieces nearby;

    Pool<NodeState> free_states;
    NodeState* states;                      ///< Those in use, in the order of their nodes' handles.
    std::array<WildNode*, 64> handle_cache; ///< For wild_node_of().

    // These hooks are for the layers. Each may be null.
    /// Offers a message to a node's script, and returns whether that took it.
    bool (*offer_message)(WildNode& node, Long message, Long value);
    /// A piece has been loaded, and has caught up with the present.
    void (*on_piece_return)(WildEngine& engine);
    /// Whether an event is to be left out of the swap record of a piece that is unloaded.
    bool (*is_dropped_on_leaving)(const WildEngine& engine, const Event& event);

    std::array<LayerMemory, raw(LayerId::Count)> layer_memory;
    /// These are saved with the game, and cleared when it ends. The rules layer keeps its game cycle in them.
    std::array<Long, 3> saved_longs;
};

inline bool is_world(const WildEngine& engine) {
    return engine.manager != nullptr;
}

/// For an engine that is a world.
inline World& world_of(const WildEngine& engine) {
    return *static_cast<World*>(engine.manager);
}

inline World& world_of(const WildNode& node) {
    return world_of(*node.engine);
}

/// The state of a layer, whose type names its LayerId as `id`. All zeros must mean that the layer is not in use.
template <class Layer>
Layer& layer_of(const WildEngine& engine) {
    static_assert(sizeof(Layer) <= sizeof(LayerMemory));
    return *reinterpret_cast<Layer*>(std::get<raw(Layer::id)>(world_of(engine).layer_memory).bytes.data());
}

/// The number of a piece's arena.
inline std::uint32_t number_of(const World& world, const Piece& piece) {
    return static_cast<std::uint32_t>(&piece - world.pieces.data()) + 1;
}

/// The handle of a piece's arena.
inline WildHandle handle_of(const World& world, const Piece& piece) {
    return arena_handle(number_of(world, piece));
}

/// The piece that the node with this handle is in, or null if it is in none.
inline Piece* piece_with(const World& world, WildHandle handle) {
    const std::uint32_t index = arena_number(handle) - 1;
    return index < world.pieces.size() ? &world.pieces[index] : nullptr;
}

/// The same, but null too in an engine that is no world.
inline Piece* piece_with(const WildEngine& engine, WildHandle handle) {
    return is_world(engine) ? piece_with(world_of(engine), handle) : nullptr;
}

/// The clock that has the world's time, even while a piece is catching up.
inline Clock& present_clock(WildEngine& engine) {
    Clock* const waiting = world_of(engine).waiting_clock;
    return waiting != nullptr ? *waiting : engine.clock;
}

/// Keeps a status for wild_fault(), unless there is an earlier error. Returns the status.
long note_fault(World& world, long status);

/// Deletes everything, and forgets the swap records.
void end_world(WildEngine& engine);

/// Makes nodes for the children of the scene's World object, except for the streamed arenas.
long begin_world(WildEngine& engine);

/// A terrain of so many faces has at most this many points. The world must know, to size the renderer's cache for it.
constexpr std::size_t terrain_points(std::size_t faces) {
    return 3 * faces;
}

} // namespace wild::engine
