// Unpacking with libancient, which knows XPK and most other Amiga packers.
#pragma once

#include <wild/bytes.hpp>

#include <optional>

namespace wild {

/// Returns whether the bytes start like a packed file. This is quick, but ordinary data can pass it by chance.
bool may_be_packed(ByteSpan bytes);

/// Undoes one layer of packing. Returns nothing if the bytes are not packed, and throws a Problem if they are damaged.
std::optional<Bytes> unpack_with_libancient(ByteSpan bytes);

} // namespace wild
