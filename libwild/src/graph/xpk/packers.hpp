// The packers of XPK's methods NUKE and FAST. Both are LZ77 codes: a chunk becomes a list of literal bytes and of
// matches, which copy earlier bytes.
#pragma once

#include <wild/bytes.hpp>

namespace wild {

/// The largest chunk that the original NUKE library accepts.
inline constexpr std::size_t nuke_chunk_size = 30'000;
/// The largest chunk for which XPK uses the short chunk headers that Wild writes.
inline constexpr std::size_t fast_chunk_size = 65'000;

/// These return the payload for one chunk, which must not be empty or larger than the method's limit. The payload may
/// be larger than the chunk. `search_depth` is the most candidates that the search for a match tries at one position.
Bytes pack_nuke(ByteSpan chunk, std::uint32_t search_depth);
Bytes pack_fast(ByteSpan chunk, std::uint32_t search_depth);

} // namespace wild
