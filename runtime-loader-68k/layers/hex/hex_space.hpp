// The hex layer's state, and what its files share.
#pragma once

#include "core/frames.hpp"
#include "core/objects.hpp"
#include "layers/hex/cell.hpp"
#include "layers/streaming/space.hpp"
#include "layers/streaming/world.hpp"

namespace wild::engine {

/// The hex layer's state, in the block that the game gives to wild_use_hexes.
struct HexSpace {
    /// A search stays within WILD_LONGEST_PATH cells of its goal, so it fits a square of this side.
    static constexpr std::size_t search_side = 64;

    struct QueuedCell {
        Word column, row;
    };

    /// The result of looking up a piece. Its coordinates count pieces, not cells.
    struct CachedPiece {
        Word x, z, interior;
        bool exists;
        const std::uint8_t* blocked; ///< Null if no cell of it is blocked.
    };

    /// What a search knows of each cell, indexed by the low bits of the cell's row and column.
    std::array<std::uint8_t, search_side * search_side> marks;
    std::array<QueuedCell, 1024> queue;     ///< A ring buffer for the search's frontier.
    std::array<CachedPiece, 4> piece_cache; ///< Indexed by the lowest bits of z and x.
    int piece_shift;                        ///< A piece has 2 to this power cells along each side.
    Long cell_width;
};

namespace hex {

struct HexLayer {
    static constexpr LayerId id = LayerId::Hex;

    HexSpace* space;
};

/// This layer's bit in a node's flags: the node occupies the cell that it is in.
inline constexpr Long occupies_flag = 1;

[[gnu::always_inline]] inline HexSpace& hex_space_of(const WildEngine& engine) {
    return *layer_of<HexLayer>(engine).space;
}

/// Fills an entry of the cache, whose coordinates have been set.
void look_up_piece(WildEngine& engine, HexSpace::CachedPiece& cached);

/// The piece that a cell lies in.
[[gnu::always_inline]] inline const HexSpace::CachedPiece& piece_of_cell(WildEngine& engine, HexSpace& space,
                                                                         Cell cell) {
    const Word x = word(cell.column >> space.piece_shift);
    const Word z = word(cell.row >> space.piece_shift);
    HexSpace::CachedPiece& cached = space.piece_cache[static_cast<std::uint8_t>((x & 1) | (z & 1) << 1)];
    if (cached.x != x || cached.z != z || cached.interior != cell.interior) {
        cached.x = x;
        cached.z = z;
        cached.interior = cell.interior;
        look_up_piece(engine, cached);
    }
    return cached;
}

/// Whether geometry stands in a cell, or the cell is in no piece.
[[gnu::always_inline]] inline bool is_blocked(WildEngine& engine, HexSpace& space, Cell cell) {
    const HexSpace::CachedPiece& piece = piece_of_cell(engine, space, cell);
    if (!piece.exists)
        return true;
    if (piece.blocked == nullptr)
        return false;
    // The piece has a bit for each of its cells, row by row, starting at the top bit of each byte.
    const Long within_piece = (1 << space.piece_shift) - 1;
    const Long bit = (cell.row & within_piece) << space.piece_shift | (cell.column & within_piece);
    return (piece.blocked[bit >> 3] >> (7 - (bit & 7)) & 1) != 0;
}

/// The cell that a node's origin is in.
WildCell cell_of(WildNode& node);

/// Whether a state's node occupies the cell that it is in.
[[gnu::always_inline]] inline bool is_occupant(const NodeState& state) {
    return (state.flags() & occupies_flag) != 0;
}

} // namespace hex
} // namespace wild::engine
