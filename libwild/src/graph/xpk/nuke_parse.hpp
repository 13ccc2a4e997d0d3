// Chooses the literals and matches with which NUKE encodes a chunk.
#pragma once

#include "graph/xpk/matches.hpp"

namespace wild::nuke {

/// Returns the literals and matches, in order, that are quickest to load. The last is always a literal, because the
/// original unpacker looks for the end of the chunk only after literals. The chunk must not be empty.
std::vector<Match> parse_chunk(ByteSpan chunk, std::uint32_t search_depth);

} // namespace wild::nuke
