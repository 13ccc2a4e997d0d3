// Packs bytes into XPK, the Amiga's container for compressed data, and unpacks any format that libancient knows.
// <wild/xpk_filters.hpp> offers the same for streams.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

namespace wild {

/// The XPK methods that Wild can write, and that its 68000 loader can read.
enum class Packing : std::uint8_t {
    None, ///< No compression.
    Nuke, ///< Gives the smallest files.
    Fast, ///< Gives larger files, which unpack more quickly.
};

/// Returns an XPK file that holds the bytes. The result is the same on any machine and with any number of threads.
/// Fails if there are no bytes or more than 16 MiB, since XPK readers refuse such files.
Result<Bytes> pack_xpk(ByteSpan bytes, Packing method);

/// Undoes one layer of packing, which may be XPK, PowerPacker, gzip or many others. Bytes that are not packed are
/// returned as they are. Fails if the packed data is damaged, is of an unknown method, or is too large.
Result<Bytes> unpack(Bytes bytes);

/// Returns the name of the bytes' packing, such as "NUKE" or "PP: PowerPacker". It is empty if they are not packed.
std::string packing_name(ByteSpan bytes);

} // namespace wild
