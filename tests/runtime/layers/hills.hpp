// A world of hills in several pieces, for the tests of terrain and of the hex grid.
#pragma once

#include "game.hpp"

namespace wild::test::hills {

/// The world is four by four square pieces, around the origin.
inline constexpr int pieces_across = 4;
inline constexpr int piece_count = pieces_across * pieces_across;
inline constexpr int piece_size = 1024;
/// The distance from the origin to the world's borders.
inline constexpr int half_size = pieces_across / 2 * piece_size;

/// The terrain and the hex grid both have so many cells across a piece.
inline constexpr int cells_across = 16;
inline constexpr int cell_size = piece_size / cells_across;

inline constexpr int pillar_half_width = 20;

/// The height of the ground at a corner of a terrain cell. Heights run upwards, and Y downwards.
int height_at(int x, int z);

/// Compiles the world, with so many square pillars at random places in each piece, and with the XML of further arenas.
Compiled compile_world(int pillars = 0, std::string_view more_arenas = "");

} // namespace wild::test::hills
