// The private companion of <wild/xpk_filters.hpp>: unpacking for callers that do not own the packed bytes.
#pragma once

#include <wild/bytes.hpp>

namespace wild {

/// Does what `unpack` does, but reads from a view, such as one of a mapped file. Throws a Problem on failure.
Bytes unpacked_copy(ByteSpan bytes);

} // namespace wild
