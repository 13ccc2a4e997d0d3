// The coordinates of the hex grid. They are "odd-r" offset coordinates: rows run along X, and each odd row is shifted
// by half a cell towards +X.
#pragma once

#include <wild/format/fixed.hpp>
#include <wild_engine.h>

#include <algorithm>

namespace wild::engine::hex {

struct Cell {
    Word column;
    Word row;
    Word interior; ///< 0 outdoors. Each interior has a grid of its own.
};

// A WildCell holds a signed column of 12 bits, a signed row of 12 bits and an interior of 8 bits, from the top down.
// The address of a piece has the same form.
inline constexpr unsigned coordinate_bits = 12;
inline constexpr unsigned interior_bits = 8;
inline constexpr unsigned column_shift = coordinate_bits + interior_bits;
inline constexpr WildCell coordinate_mask = (1U << coordinate_bits) - 1;
inline constexpr WildCell interior_mask = (1U << interior_bits) - 1;

[[gnu::always_inline]] inline WildCell pack(Long column, Long row, Long interior) {
    return static_cast<WildCell>(column) << column_shift |
           (static_cast<WildCell>(row) & coordinate_mask) << interior_bits |
           (static_cast<WildCell>(interior) & interior_mask);
}

[[gnu::always_inline]] inline Cell unpack(WildCell cell) {
    // Each coordinate is shifted down from the top of a long, which extends its sign.
    return {.column = word(static_cast<Long>(cell) >> column_shift),
            .row = word(static_cast<Long>(cell << coordinate_bits) >> column_shift),
            .interior = static_cast<Word>(cell & interior_mask)};
}

/// Direction 0 is along +X, and 1 to 5 follow towards +Z.
inline constexpr std::uint8_t direction_count = 6;

[[gnu::always_inline]] inline std::size_t opposite_direction(std::uint8_t direction) {
    constexpr unsigned half_turn = direction_count / 2;
    return direction < half_turn ? direction + half_turn : direction - half_turn;
}

[[gnu::always_inline]] inline Cell neighbour(Cell cell, std::size_t direction) {
    static constexpr std::array<Word, 2 * std::size_t{direction_count}> column_steps{
        1, 0, -1, -1, -1, 0, // From an even row.
        1, 1, 0,  -1, 0,  1, // From an odd row.
    };
    static constexpr std::array<Word, direction_count> row_steps{0, 1, 1, 0, -1, -1};
    const std::size_t first_column_step = (cell.row & 1) != 0 ? direction_count : 0;
    return {.column = word(cell.column + column_steps[first_column_step + direction]),
            .row = word(cell.row + row_steps[direction]),
            .interior = cell.interior};
}

/// The fewest steps between two cells of one grid, if nothing is in the way.
[[gnu::always_inline]] inline Long steps_between(Cell a, Cell b) {
    // A step to another row also covers half a cell along X, and a step within a row covers two halves.
    const Long rows = magnitude(a.row - b.row);
    const Long half_cells = magnitude(2 * (a.column - b.column) + (a.row & 1) - (b.row & 1));
    return std::max(rows, (half_cells + rows) >> 1);
}

} // namespace wild::engine::hex
