// A game with every layer, from one source for the host and the 68000.
#pragma once

#include <wild_engine.h>

extern "C" {
/// The bytes for test_start.
long test_size(const WildFile* file, long pieces, long store_bytes);
/// Starts an engine, with no game yet, in a block at an address that suits a pointer.
long test_start(WildEngine* block, const WildFile* file, long pieces, long store_bytes);
/// Sends a handler that mixes the time and `value` into a node's last value, and for an odd one sends itself again.
long test_send(WildEngine* engine, WildHandle to, long delay, long value, long prompt);
/// For each node in the order of their handles: that, its name's first letter, its frame and its values. Returns how
/// many longs it wrote.
long test_state(WildEngine* engine, WildS32* out);
}
