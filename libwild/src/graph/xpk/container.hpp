// The XPK container, which wraps the output of a packer in headers and checksums.
#pragma once

#include <wild/xpk.hpp>

namespace wild {

/// Packs bytes into a whole XPK file. Throws a Problem if there are none, or more than 16 MiB.
Bytes make_xpk_file(ByteSpan bytes, Packing packing);

/// Returns the four letters that name an XPK file's method, or nothing if the bytes are not an XPK file.
std::optional<std::string_view> xpk_method_name(ByteSpan bytes);

} // namespace wild
