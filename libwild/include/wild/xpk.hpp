// Packing into XPK files, and unpacking of anything that libancient knows.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

namespace wild {

enum class Packing : std::uint8_t { None, Nuke, Fast };

/// An XPK file of method NUKE, FAST or NONE. Fails for no bytes or more than 16 MiB, which XPK readers refuse.
Result<Bytes> pack_xpk(ByteSpan bytes, Packing method);

/// Undoes one layer of packing. Bytes that are not packed come back as they are.
Result<Bytes> unpack(Bytes bytes);

/// The packing's name, such as "NUKE" or "PP: PowerPacker"; empty for bytes that are not packed.
std::string packing_name(ByteSpan bytes);

} // namespace wild
