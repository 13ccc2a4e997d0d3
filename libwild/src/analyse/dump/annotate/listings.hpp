// The two listings of `wilddump --annotate`. Each appends its lines to `out`, and throws a Problem at the first damage.
#pragma once

#include <wild/dump.hpp>

namespace wild {

/// Lists the header and the chunks of an XPK container, and verifies their checksums.
void list_xpk_container(std::string& out, Ink ink, ByteSpan file);

/// Lists an unpacked image, in either layout. For a piece, `main` is its scene's main file; otherwise it is null.
void list_image(std::string& out, Ink ink, ByteSpan image, const ImageView* main);

} // namespace wild
