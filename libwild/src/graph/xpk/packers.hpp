// The payload of one packed chunk, in each method.
#pragma once

#include <wild/bytes.hpp>

namespace wild {

/// The most that the original NUKE packer takes.
inline constexpr std::size_t nuke_chunk_size = 30'000;
/// The most that XPK gives short chunk headers.
inline constexpr std::size_t fast_chunk_size = 65'000;

/// `depth` is the most candidates that the search for a match looks at.
Bytes pack_nuke(ByteSpan chunk, std::uint32_t depth);
Bytes pack_fast(ByteSpan chunk, std::uint32_t depth);

} // namespace wild
