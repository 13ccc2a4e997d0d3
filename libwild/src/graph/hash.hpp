// The content hash in an image's header, which detects damage and ties the pieces of a split scene to one build.
#pragma once

#include <wild/bytes.hpp>

namespace wild {

/// Returns the hash of an image in the ready layout. `image` is all but its chip bank, and `chip` is that bank, as in
/// an ImageView.
std::uint32_t content_hash(ByteSpan image, ByteSpan chip);

} // namespace wild
