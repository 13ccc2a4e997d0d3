// The game's side of an engine with every layer: its plan, its one event handler, and a dump of its state.
//
// The same source is built for the host and for the 68000. The functions have C names, and take only numbers and
// pointers, so that a Machine can call them. support/game.hpp wraps them for tests.
#pragma once

#include <wild_engine.h>

extern "C" {

/// Returns the bytes of the block that test_start needs.
long test_size(const WildFile* file, long pieces, long store_bytes);

/// Starts an engine, with no game yet, in a block that is aligned for a pointer. So many streamed arenas may be loaded
/// at once, and their swap records are kept in a store of `store_bytes`. Returns the result of wild_game_start.
long test_start(WildEngine* block, const WildFile* file, long pieces, long store_bytes);

/// Calls wild_send with a handler that mixes the time and `value` into one of the node's values. So the node's state
/// shows which events reached it, when, and in what order. An odd `value` posts one more event, so many ticks later.
long test_send(WildEngine* engine, WildHandle to, long delay, long value, long prompt);

/// Writes these longs for each loaded node, in the order of their handles, and returns how many it wrote:
/// - its handle;
/// - the first letter of its name, plus 256 if it is hidden;
/// - its frame, as a WildRef;
/// - its values, if it has any.
long test_state(WildEngine* engine, WildS32* out);
}
