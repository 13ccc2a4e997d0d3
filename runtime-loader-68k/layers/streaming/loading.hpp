// Loading pieces, and keeping their swap records in the game's store.
#pragma once

#include "layers/streaming/world.hpp"

namespace wild::engine {

/// Whether a piece that is loaded fires the events that it has missed. One that a save had loaded has missed none.
enum class CatchUp : std::uint8_t { No, Yes };

/// Returns WILD_OK or an error, after which the piece is still not loaded. A piece that is loaded or deleted is left
/// so.
long load_piece(WildEngine& engine, Piece& piece, CatchUp catch_up);

/// The number in the store under which a piece's record is kept. Its other number differs in the lowest bit.
long record_number(const World& world, const Piece& piece);

/// Reads a piece's record into the world's buffer. Returns its bytes, or at most 0 if the store fails.
long fetch_record(const World& world, const Piece& piece);

/// Removes a piece's record from the store, if it has one.
void forget_record(const World& world, Piece& piece);

} // namespace wild::engine
