// Finds the chunks of an XPK container, without the help of the code under test.
#pragma once

#include "support.hpp"

namespace wild::test {

inline constexpr std::array all_packings{Packing::None, Packing::Nuke, Packing::Fast};

/// The packed bytes of the container's largest chunk.
std::size_t largest_xpk_chunk(ByteSpan file);

/// Makes all the checksums of a damaged container right again, so that the damage reaches the unpacker.
void repair_xpk_checksums(Bytes& file);

} // namespace wild::test
